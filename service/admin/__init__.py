"""The operator's tools: backups, checks, upgrades, health and metrics."""
