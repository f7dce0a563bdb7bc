class Cart: ...


Basket = Cart
