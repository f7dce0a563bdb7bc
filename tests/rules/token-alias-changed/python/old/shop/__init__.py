from typing import Optional, TypedDict, Union, overload

import pulumi

from . import _utilities


@pulumi.input_type
class TillArgs:
    def __init__(__self__, *, code: Optional[pulumi.Input[str]] = None): ...


class Till(pulumi.CustomResource):
    @overload
    def __init__(__self__, resource_name: str, opts=None, code: Optional[pulumi.Input[str]] = None, __props__=None): ...
    @overload
    def __init__(__self__, resource_name: str, args: Optional[TillArgs] = None, opts=None): ...
    def __init__(__self__, resource_name: str, *args, **kwargs):
        __self__._internal_init(resource_name, *args, **kwargs)

    def _internal_init(__self__, resource_name, opts=None, code=None, __props__=None):
        __props__ = TillArgs.__new__(TillArgs)
        __props__.__dict__["code"] = code
        alias_opts = pulumi.ResourceOptions(aliases=[pulumi.Alias(type_="shop:v1alpha1:Till")])
        opts = pulumi.ResourceOptions.merge(opts, alias_opts)
        super(Till, __self__).__init__('shop:index:Till', resource_name, __props__, opts)
