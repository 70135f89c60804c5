"""What the panels show, worked out from a Run. Plain data, with no Streamlit."""
