export declare enum Speed {
  Slow = "slow",
  Fast = "fast",
  Overnight = "overnight",
}
export declare enum Wrap {
  Cloth = "cloth",
  Paper = "paper",
}
export declare function ship(speed: Speed, wrap: Wrap): void;
