// The names that the page's type comments use. Most come from api.d.ts, which is made from the contract.

type Api = import("../api.js").components["schemas"];
type Paths = import("../api.js").paths;

type View = Api["View"];
type TienlenView = Api["TienlenView"];
type VandtiaView = Api["VandtiaView"];
type GameEvent = Api["Event"];
type TienlenEvent = Api["TienlenEvent"];
type VandtiaEvent = Api["VandtiaEvent"];
type Move = Api["Move"];
type Payment = Api["Payment"];
type Review = Api["Review"];
type Tournament = Api["Tournament"];
type Entrant = Api["Entrant"];
type Ruleset = Api["Ruleset"];
type ChatMessage = Api["ChatMessage"];
type Phrase = NonNullable<ChatMessage["phrase"]>;
type GameName = View["game"];
type Level = Api["Bot"]["name"];
type Occupant = Posted<"/v1/games">["seats"][number];
type Rules = Record<string, string | number | boolean | null>;

type Query<Path extends keyof Paths> = NonNullable<Paths[Path]["get"]>["parameters"]["query"];
type Posted<Path extends keyof Paths> = Paths[Path]["post"] extends {
  requestBody?: { content: { "application/json": infer Body } };
}
  ? Body
  : never;

type Problem = import("./server/http.js").Problem;
type Play = import("./table/play.js").Play;
type Session = import("./screens/game/session.js").Session;

type Route = { screen: string; id: string; query: Record<string, string | undefined> };
type Words = Record<string, string | number>;
type Connection = "connecting" | "live" | "reconnecting" | "ended";
/** What a game's stream sends for each command. */
type Message = { events: GameEvent[]; view: View };
type BriefMessage = { events: GameEvent[]; brief: Api["Brief"] };
/** An event in the log, with the table that it happened at. */
type Line = { event: GameEvent; view: View; isNews: boolean; isPast: boolean };
/** From one `data-spot` to another. A card that is null flies face down. */
type Flight = { from: string; to: string; cards: (string | null)[] };

/** What is drawn: a view, the seat at the near edge, the controls if that seat is the player's, and cards to point out. */
type Scene<Shown = View> = { view: Shown; near: number; play?: Play; marked?: string[] };

interface Remembered {
  player: { id: string; name: string; token: string };
  language: string;
  pace: number;
  sound: boolean;
  buzz: boolean;
  notify: boolean;
  tips: Record<string, boolean>;
}

/** What the first page knows of a game. Its texts are ids in the catalogue. */
interface About {
  title: string;
  tagline: string;
  emblem: string[];
  quickSeats: number;
  rules(): Promise<{ chapters(rules: Rules): Chapter[] }>;
  drawing(): Promise<Drawing>;
}

/** A part of a game's rules. Its texts are ids in the catalogue, and `words` are their parameters. */
interface Chapter {
  title: string;
  text: string[];
  words?: Words;
  examples?: [caption: string, cards: string][];
}

/** A game at the table. Whatever returns `unknown` returns something to draw. */
interface Drawing {
  sort(cards: string[]): string[];
  /** Changes the view as the event says. */
  evolve(view: View, event: GameEvent): void;
  startsMove(event: GameEvent, previous?: GameEvent): boolean;
  /** Takes out what no seat can see. */
  conceal?(view: View): void;
  /** How long each type of event is left to be seen, in milliseconds. */
  beats: Record<string, number | undefined>;
  /** Types of event that are told only to screen readers. */
  asides?: string[];
  /** Types of event that end a round at a stroke, and are told again with its result. */
  endings?: string[];
  flights(event: GameEvent, before: View): Flight[];

  middle(scene: Scene): unknown;
  farSeat(scene: Scene, seat: number): unknown;
  nearSeat(scene: Scene): unknown;
  tag(view: View, seat: number): unknown;
  actions(view: View, play: Play): unknown;
  choosable(view: View, seat: number): string[];
  isTurnTaking(view: View): boolean;

  prompt(view: View, play: Play): string;
  /** For someone who has never played. */
  tip(view: View, play: Play): string;
  describe(move: Move, view: View): string;
}

interface Navigator {
  connection?: EventTarget;
}
