"""The editor's balance meter, and its panel for reports, comparisons and tuning."""
