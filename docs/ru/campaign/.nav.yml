nav:
  - Кампания: index.md
  - guide.md
  - post.md
