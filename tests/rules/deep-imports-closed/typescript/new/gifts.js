exports.wrap = function wrap(sku) {};
exports.label = function label(text) {};
