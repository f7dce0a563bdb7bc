from typing import Optional, TypedDict, Union, overload

import pulumi

from . import _utilities


from typing import Literal


@pulumi.input_type
class ShelfArgs:
    def __init__(__self__, *, kind: pulumi.Input[Literal['Shelf']]):
        pulumi.set(__self__, "kind", kind)


@pulumi.input_type
class AisleArgs:
    def __init__(__self__, *, kind: pulumi.Input[Literal['Aisle']]):
        pulumi.set(__self__, "kind", kind)
