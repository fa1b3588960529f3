nav:
  - Кампания: index.md
  - guide.md
