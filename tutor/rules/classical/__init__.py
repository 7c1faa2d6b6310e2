"""Early Classical: the Ningbo rules that Haibara Shigeki reconstructed."""
