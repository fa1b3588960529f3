nav:
  - Главная: index.md
  - "kosmos*"
  - "sverdlovsk*"
  - "roller*"
  - Кампания: campaign
  - О проекте:
      - about.md
      - "*.md"
