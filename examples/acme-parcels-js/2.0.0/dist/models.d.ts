/** How fast a parcel travels. */
export type Service = "economy" | "standard" | "express";

/** Where a shipment is on its way. */
export declare enum Status {
  /** The label is bought, and the carrier does not have the parcel yet. */
  Created = "created",
  /** The carrier has the parcel. */
  InTransit = "in_transit",
  /** The parcel has arrived. */
  Delivered = "delivered",
  /** The label can no longer be used. */
  Cancelled = "cancelled",
  /** The parcel went back to its sender. */
  Returned = "returned",
}

/** Where a parcel comes from or goes to. */
export interface Address {
  /** The person or department to hand it to. */
  name: string;
  street: string;
  city: string;
  postcode: string;
  /** A two-letter ISO 3166-1 code, such as `GB`. */
  country: string;
  /** A number that the driver can call. */
  phone?: string;
}

/** One box or envelope. */
export interface Parcel {
  /** Its weight with packaging. */
  weightGrams: number;
  /** Its size in centimetres. Without one, the price goes by weight alone. */
  dimensions?: { length: number; width: number; height: number };
}

/** One line of a customs declaration. */
export interface CustomsItem {
  /** What the goods are, in plain words. */
  description: string;
  quantity: number;
  /** What each is worth, in your account's currency. */
  valueCents: number;
  /** The Harmonized System code of the goods. */
  tariffCode?: string;
}

/** The declaration for a parcel that crosses a border. */
export interface Customs {
  /** Why the goods are being sent. */
  purpose: "sale" | "gift" | "sample";
  items: CustomsItem[];
}

/** An amount of money. */
export interface Money {
  /** The amount in the currency's smallest unit. */
  readonly cents: number;
  /** An ISO 4217 code, such as `EUR`. */
  readonly currency: string;
}

/** One carrier's offer for a parcel. */
export interface Rate {
  readonly carrier: string;
  readonly service: Service;
  /** What it would cost, with tax. */
  readonly price: Money;
}

/** One scan of a parcel. */
export interface TrackingEvent {
  readonly status: Status;
  /** The depot or town where it was scanned. */
  readonly place: string;
  readonly time: Date;
}

/** A parcel with a label. */
export interface Shipment {
  /** What the client's methods know it by. */
  readonly id: string;
  /** What the carrier knows it by. */
  readonly trackingNumber: string;
  readonly status: Status;
  /** The offer that was bought. */
  readonly rate: Rate;
  /** The day on which it should arrive, or `null` until the carrier has it. */
  readonly estimatedDelivery: Date | null;
}
