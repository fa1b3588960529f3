title: Солнце по накладной
nav:
  - index.md
  - lost-in-transit.md
  - the-auditor.md
  - stocktaking.md
  - the-crossing.md
  - sunrise.md
