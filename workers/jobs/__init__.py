"""What a worker does for each kind of job in `service/schedule/jobs.py`."""
