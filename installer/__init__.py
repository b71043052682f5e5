"""The Windows installer: `make installer` builds it, and `make windows` tries it under Wine."""
