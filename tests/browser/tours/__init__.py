"""Walks through every screen of the page. They know no word of it, so they work in any language.

Each yields the name of a screen while `south`, who has a name, is looking at it. `north` is a friend.
"""
