"""Projections: tables that follow from the results, and can be built again from them.

Each has `TABLES`, a `VERSION`, `project(results, draft)`, and functions that read it. One that is new starts at the
first result, and so does one whose `VERSION` has been raised.
"""
