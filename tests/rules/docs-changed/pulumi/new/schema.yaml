name: shop
resources:
  shop:index:Cart:
    inputProperties:
      size: { type: integer, description: How many kinds of item fit. }
      owner:
        type: string
        description: |
          Who pays for
          the cart.
