"""The first API."""


def pay(): ...
