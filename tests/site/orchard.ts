// A package whose types nest, recur, move and go, and a second one that names its types.
import { field, MARKUP, parameter, symbol } from "./content.ts";

const ref = (id) => ({ kind: "reference", id });
const data = (id, members, more = {}) => symbol(`orchard.${id}`, "object", { direction: "input", members, ...more });
const call = (id, parameters) => symbol(id, "function", { signatures: [{ parameters }] });

function orchard(leaf, more = []) {
  return [
    call("orchard.plant", [parameter("tree", { type: ref("orchard.Tree") })]),
    data("Tree", [field("trunk", { type: ref("orchard.Branch") }), field("tag", { type: ref("orchard._Tag") })]),
    data("Branch", [
      field("twigs", { type: { kind: "list", item: ref("orchard.Branch") } }),
      field("leaf", { type: ref("orchard.Leaf") }),
    ]),
    data("Leaf", leaf),
    data("_Tag", [field("text")], { unexported: true }),
    ...more,
  ];
}

const colour = field("colour", { docs: MARKUP });
const [beta, stable] = ["v1beta1", "v1"].map((version) => symbol(`orchard.${version}.Press`, "class"));
const graft = call("orchard.graft", []);

export const ORCHARD = {
  "1.0": orchard([colour, field("spots")], [beta, graft, symbol("orchard.tools.Saw", "class")]),
  "1.1": orchard([colour, field("spots", { deprecated: "" }), field("veins")], [beta, stable]),
  "1!2.0+x": orchard(
    [colour, field("veins", { required: true })],
    [stable, graft, symbol("orchard.Saw", "class", { aliases: ["orchard.tools.Saw"] })],
  ),
};

export const CIDER = { "1.0": [call("cider.brew", [parameter("source", { type: ref("orchard.Tree") })])] };
