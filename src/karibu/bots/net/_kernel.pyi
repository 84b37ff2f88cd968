class Kernel:
    def __init__(
        self,
        first: object,
        bias: object,
        second: object,
        second_bias: object,
        last: object,
        shift: int,
        linear_weight: int,
        may_use_avx2: bool = True,
        /,
    ) -> None: ...
    def logit(self, pairs: object, size: int, /) -> int: ...
