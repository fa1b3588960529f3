"""How ships and scenes stand on the campaign's records: see `common/records.py`."""
