from typing import Optional, TypedDict, Union, overload

import pulumi

from . import _utilities


class ShelfArgsDict(TypedDict):
    height: pulumi.Input[int]


@pulumi.input_type
class ShelfArgs:
    def __init__(__self__, *, height: pulumi.Input[int]):
        pulumi.set(__self__, "height", height)


class AisleArgsDict(TypedDict):
    shelf: pulumi.Input['ShelfArgs']


@pulumi.input_type
class AisleArgs:
    def __init__(__self__, *, shelf: pulumi.Input['ShelfArgs']):
        pulumi.set(__self__, "shelf", shelf)
