import { Speed, ship, Wrap } from "shop";

ship(Speed.Fast, Wrap.Paper);
