exports.order = function order(sku) {};
