title: Adventures
nav:
  - index.md
  - seed.md
  - praskovya.md
  - short-weight.md
  - writing.md
