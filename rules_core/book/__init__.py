"""What the pages print: tables and worked examples, as functions of the rules in force."""
