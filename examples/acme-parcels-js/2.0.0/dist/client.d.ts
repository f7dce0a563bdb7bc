import type { Address, Customs, Parcel, Rate, Service, Shipment, TrackingEvent } from "./models.js";

export interface ClientOptions {
  /** Where to send requests. */
  baseUrl?: string;
  /** The seconds to wait for each response. */
  timeout?: number;
}

export interface ShipmentOptions {
  /** How fast the parcel should travel. */
  service: Service;
  /** The declaration, if it crosses a border. */
  customs?: Customs;
  /** What you are paid if it is lost, in your account's currency. */
  insuredCents?: number;
}

/** A connection to the Acme Parcels API. */
export declare class Client {
  /** @param apiKey - A key from https://parcels.example.com/keys. */
  constructor(apiKey: string, options?: ClientOptions);

  /**
   * Asks every carrier for its price. Nothing is bought.
   *
   * @returns The offers, cheapest first.
   */
  getRates(sender: Address, recipient: Address, parcel: Parcel): Promise<Rate[]>;

  /**
   * Buys a label from the cheapest carrier that offers the service.
   *
   * @example
   * ```ts
   * await client.createShipment(warehouse, shop, { weightGrams: 850 }, { service: "express" });
   * ```
   */
  createShipment(sender: Address, recipient: Address, parcel: Parcel, options: ShipmentOptions): Promise<Shipment>;

  /** Looks up a shipment. */
  getShipment(shipmentId: string): Promise<Shipment>;

  /** Cancels a label and gets its price back. This works until the carrier has the parcel. */
  cancelShipment(shipmentId: string): Promise<Shipment>;

  /** Lists every scan of a parcel, oldest first. */
  track(shipmentId: string): Promise<TrackingEvent[]>;
}
