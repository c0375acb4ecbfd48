"""The cloud's view."""

from mazeblocks.scene.views.cloud.props import cloud_props

__all__ = ["cloud_props"]
