nav:
  - Campaign: index.md
  - guide.md
  - post.md
