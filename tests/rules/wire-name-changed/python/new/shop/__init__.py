from typing import Optional, TypedDict, Union, overload

import pulumi

from . import _utilities


@pulumi.output_type
class Shelf(dict):
    @property
    @pulumi.getter(name="maxLOAD")
    def max_load(self) -> int:
        return pulumi.get(self, "max_load")
