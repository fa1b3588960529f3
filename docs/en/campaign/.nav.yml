nav:
  - Campaign: index.md
  - guide.md
