export declare enum Speed {
  Slow = "slow",
  Fast = "fast",
}
export declare enum Wrap {
  Paper = "paper",
  Cloth = "cloth",
}
export declare function ship(speed: Speed, wrap: Wrap): void;
