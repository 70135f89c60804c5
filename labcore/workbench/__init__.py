"""The workbench: its browser side, and the views that it paints. It imports no Streamlit."""
