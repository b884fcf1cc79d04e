"""The auction under way, which every device sees. Only its result is an entry."""


class Saleroom:
    pass
