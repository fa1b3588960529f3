"""The books, sheets and screens as PDF, typeset by Typst from the site's own pages."""

from macros.publish.pdf.typesetting import build_pdfs, write_pdfs

__all__ = ["build_pdfs", "write_pdfs"]
