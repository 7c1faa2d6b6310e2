"""The drill on claiming a discard, and on kans."""
