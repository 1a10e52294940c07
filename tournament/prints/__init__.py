"""A tournament's sheets as A4 PDFs. Python gathers what they say, and `layouts/` sets it."""
