"""What Early Classical, Hong Kong and Taiwanese share, such as the Chinese patterns."""
