"""Making characters and fitting ships. A build that breaks a rule is allowed, and explained."""
