"""What learners and classes keep on disk, through SQLAlchemy."""
