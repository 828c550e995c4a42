// Written by scripts/browser_types.py from the server's own types. Do not edit it.
//
// `Server` is what the server sends, and `Given` is what it takes. Durations are seconds.

declare namespace Server {
  type GmValues = {
    "activities": Record<string, Server.Preview>;
    "alarm": Server.Alarm | null;
    "bearings": Server.Bearings;
    "caches": Array<Server.CacheReport>;
    "caches here": Array<Server.CacheReport>;
    "campaign": Server.CampaignShown;
    "charting": Server.Preview;
    "encounter": Server.EncounterView | null;
    "entries_here": Array<Server.EntryShown>;
    "evenings": Array<Server.EveningShown>;
    "expedition": Server.Report;
    "expedition parts": Array<[string, string, string]>;
    "exploring": Server.Preview;
    "exploring_pushed": Server.Preview;
    "fieldcraft": Server.FieldcraftReport;
    "history": [string | null, string | null];
    "home": Server.HomeShown;
    "internet": Server.InternetState;
    "lately": Array<Server.Line>;
    "latest": Array<[number, Server.Entry]>;
    "local detail": Server.DetailShown | null;
    "map": Server.MapShown;
    "members left": Array<Server.FallenReport>;
    "navigation": Server.NavigationWords;
    "parties": Array<Server.PartyShown>;
    "pictures": Server.PicturesKept;
    "pins": Array<[number, Server.Pin]>;
    "players": Server.PlayerScreenState;
    "pointers": Array<[string, Server.Hex]>;
    "proposals": Array<Server.Proposed>;
    "reminders": Array<Server.ReminderReport>;
    "removed pins": Array<[number, Server.Pin]>;
    "rules": Server.RuleSet;
    "seats": Server.SeatsState;
    "seats' deeds": Array<[number, string]>;
    "sight": Array<Server.Hex>;
    "stabled": Array<Server.Stabled>;
    "status": Server.Status;
    "weather": Server.WeatherNow;
  };
  type GmRows = {
    "aside: entries marked": [Server.Hex, Server.Marked];
    "chart": [Server.Hex, Server.Sighting];
    "deeds": [Server.Hex, Array<"explored" | "familiar" | "mapped" | "marked" | "seen" | "visited">];
    "detail": [Server.Hex, Array<Server.Hex>];
    "entries shown": [Server.Hex, number];
    "factions": [number, Server.Faction];
    "findings": [Server.Hex, Server.Sighting];
    "ground": [[number, number], string];
    "known factions": [number, boolean];
    "labels": [Server.Hex, Server.Label];
    "legend": [number, Server.Source];
    "notes": [Server.Hex, boolean];
    "overdrawn": [Server.Hex, Server.Overdrawn];
    "painted": [Server.Hex, number];
    "places": [Server.Hex, Array<Server.Place>];
    "territory": [Server.Hex, Array<number>];
    "trails": [number, Server.TrailReport];
    "warden marks": [Server.Hex, "cache" | "mark"];
    "ways": [Server.Hex, Server.Ways];
  };
  type PlayerValues = {
    "bearings": Server.Bearings | null;
    "clock": Server.ShownClock;
    "encounter": Server.SeenEncounter | null;
    "expedition": Server.PlayersReport | null;
    "factions": Record<string, string> | null;
    "leg": Server.ShownLeg | null;
    "map": Server.Sheet;
    "party": Server.ShownParty;
    "picture": Server.SharedPicture | null;
    "pinning": boolean;
    "token": Server.Token;
    "whose": string | null;
  };
  type PlayerRows = {
    "hexes": [Server.Hex, Server.ShownHex];
    "journal": [number, Server.Entry];
    "pins": [number, Server.Pin];
    "pointers": [string, Server.Hex];
    "proposals": [string, Array<Server.Hex>];
    "territory": [Server.Hex, Array<string>];
  };
  type Gets = {
    "/api/backups": { query: undefined; body: undefined; answer: Server.BackupsShown };
    "/api/calendar": { query: undefined; body: undefined; answer: Server.Lists };
    "/api/check": { query: undefined; body: undefined; answer: number };
    "/api/detail": { query: { depth: number; across: number; down: number }; body: undefined; answer: Server.DetailPatch };
    "/api/dump": { query: undefined; body: undefined; answer: Blob };
    "/api/encounter/gap": { query: { one: string; other: string }; body: undefined; answer: Server.Gap };
    "/api/evenings/left-off": { query: undefined; body: undefined; answer: Server.LeftOff };
    "/api/export": { query: { kind: "csv" | "html" | "pdf" | "png" | "svg" | "txt" | "zip"; player?: boolean; corner?: ReadonlyArray<string> | null; legend?: boolean; numbers?: boolean; party?: boolean; ink?: boolean; blank?: boolean; title?: string | null; paper?: "a4" | "letter"; tiled?: boolean; key?: boolean; hex?: string | null; tier?: string | null; home?: boolean }; body: undefined; answer: Blob };
    "/api/find": { query: { hex: string }; body: undefined; answer: Server.Hex };
    "/api/finds": { query: { hex: string }; body: undefined; answer: Array<Server.FindReport> };
    "/api/finds/table": { query: { terrain: string }; body: undefined; answer: Server.FindTable };
    "/api/hex": { query: { hex: string }; body: undefined; answer: Server.HexReport };
    "/api/home/map": { query: undefined; body: undefined; answer: Array<Server.HomeAddition> };
    "/api/journal": { query: { before?: number | null; limit?: number; player?: boolean }; body: undefined; answer: Array<[number, Server.Entry]> };
    "/api/journal/lines": { query: { before?: number | null; limit?: number; player?: boolean; prep?: boolean; whole?: boolean }; body: undefined; answer: Array<Server.Line> };
    "/api/key/first-line": { query: { hex: string }; body: undefined; answer: Server.FirstLine };
    "/api/key/handout": { query: { hex: string; place: number }; body: undefined; answer: Blob };
    "/api/key/mentions": { query: { hex: string }; body: undefined; answer: Array<Server.Hex> };
    "/api/key/names": { query: { near: string; text?: string }; body: undefined; answer: Array<Server.Suggestion> };
    "/api/key/notes": { query: { hex: string }; body: undefined; answer: Server.HexNotes };
    "/api/key/visits": { query: { hex: string }; body: undefined; answer: Array<Server.VisitReport> };
    "/api/map/legend": { query: undefined; body: undefined; answer: Array<Server.LegendLine> };
    "/api/map/picture": { query: { whose?: "gm" | "players" }; body: undefined; answer: Blob };
    "/api/map/proposal": { query: undefined; body: undefined; answer: Server.Proposal };
    "/api/map/search": { query: { text: string; limit?: number }; body: undefined; answer: Server.Matches };
    "/api/openapi.json": { query: undefined; body: undefined; answer: string };
    "/api/parties/meeting": { query: { party: number; other: number }; body: undefined; answer: Server.Rendezvous };
    "/api/party-sheet": { query: undefined; body: undefined; answer: Blob };
    "/api/plan/forecast/progress": { query: undefined; body: undefined; answer: number };
    "/api/plan/forecast/rough": { query: undefined; body: undefined; answer: Array<Server.Forecast> };
    "/api/plan/reach": { query: { days?: number | null; watches?: number | null; player?: boolean; off_road?: boolean; careful?: boolean; mode?: "combat" | "run" | "walk" | null }; body: undefined; answer: Array<Server.Band> };
    "/api/plan/way-round": { query: undefined; body: undefined; answer: Server.WayRound };
    "/api/players/invitation": { query: { party?: number | null; seat?: string | null; nearby?: boolean }; body: undefined; answer: Server.Invitation };
    "/api/points": { query: undefined; body: undefined; answer: Server.Points };
    "/api/previews": { query: { to: ReadonlyArray<string>; push?: boolean; off_road?: boolean; careful?: boolean; mode?: "combat" | "run" | "walk" | null }; body: undefined; answer: Array<Server.Preview> };
    "/api/recap": { query: { evening?: number | null; player?: boolean; whole?: boolean }; body: undefined; answer: Server.RecapShown };
    "/api/recap/file": { query: { kind: "html" | "md" | "png" | "svg"; evening?: number | null; player?: boolean; whole?: boolean }; body: undefined; answer: Blob };
    "/api/reference": { query: { rules?: string | null }; body: undefined; answer: Server.Tables };
    "/api/reference/cross": { query: { rules?: string | null; base: number; tier: string; terrain?: string | null; weather?: string | null; careful?: boolean; road?: boolean }; body: undefined; answer: Server.Crossing };
    "/api/reference/fall": { query: { rules?: string | null; metres: string; vitality: number; faces?: string }; body: undefined; answer: Server.Fall };
    "/api/reference/pace": { query: { rules?: string | null; filled: number; slots: number }; body: undefined; answer: Server.PaceRow };
    "/api/reference/range": { query: { rules?: string | null; metres: string }; body: undefined; answer: Server.ReferenceRange };
    "/api/reference/rounds": { query: { rules?: string | null; base: number; metres: string; mode: "combat" | "run" | "walk"; footing?: "climb" | "ground" | "swim" }; body: undefined; answer: Server.Rounds };
    "/api/region": { query: { across: ReadonlyArray<number>; down: ReadonlyArray<number> }; body: undefined; answer: Record<string, Array<[Server.Hex, unknown]>> };
    "/api/roster": { query: undefined; body: undefined; answer: Array<Server.RosterLine> };
    "/api/rules/declared": { query: undefined; body: undefined; answer: Array<Server.Declaration> };
    "/api/rules/settings": { query: { idle?: boolean }; body: undefined; answer: Array<Server.Setting> };
    "/api/rules/shipped": { query: undefined; body: undefined; answer: Record<string, string> };
    "/api/rules/toml": { query: undefined; body: undefined; answer: Blob };
    "/api/seats/unseated": { query: undefined; body: undefined; answer: Array<string> };
    "/api/start": { query: undefined; body: undefined; answer: Server.Choices };
    "/api/start/climates": { query: undefined; body: undefined; answer: Record<string, string> };
    "/api/start/draft": { query: { draft: string }; body: undefined; answer: Server.DraftShown };
    "/api/start/lost": { query: undefined; body: undefined; answer: Array<Server.LostCampaign> };
    "/api/start/picture": { query: undefined; body: undefined; answer: Blob };
    "/api/status": { query: undefined; body: undefined; answer: Server.Status };
    "/api/story": { query: { kind: "html" | "md"; player?: boolean; whole?: boolean }; body: undefined; answer: Blob };
    "/api/timeline": { query: { before?: number | null }; body: undefined; answer: Server.Timeline };
    "/play/events": { query: undefined; body: undefined; answer: Blob };
    "/play/handout": { query: { hex: string; handout: string }; body: undefined; answer: Blob };
    "/play/journal": { query: { before?: number | null }; body: undefined; answer: Array<[number, Server.Entry]> };
    "/play/reach": { query: { days?: number | null; watches?: number | null }; body: undefined; answer: Array<Server.Band> };
    "/play/route": { query: { to: string; by?: "safety" | "time"; via?: ReadonlyArray<string> | null; avoid?: ReadonlyArray<string> | null }; body: undefined; answer: Server.Route };
  };
  type Posts = {
    "/api/answer": { query: undefined; body: Given.AnswerSent; answer: Server.Outcome };
    "/api/backups/delete": { query: undefined; body: Given.Named; answer: null };
    "/api/backups/dismiss-alarm": { query: undefined; body: undefined; answer: null };
    "/api/backups/make": { query: undefined; body: undefined; answer: null };
    "/api/backups/restore": { query: undefined; body: Given.Named; answer: boolean };
    "/api/calendar/file": { query: { name: string; calendar?: string | null }; body: undefined; answer: Server.CalendarReading };
    "/api/finds/sheet": { query: { name: string; terrain: string; encoding?: string | null }; body: undefined; answer: Server.FindsReading };
    "/api/history/redo": { query: undefined; body: Given.Sent; answer: Server.Outcome };
    "/api/history/undo": { query: undefined; body: Given.Sent; answer: Server.Outcome };
    "/api/import/file": { query: { name: string }; body: undefined; answer: Server.Receipt };
    "/api/import/map": { query: undefined; body: Given.MapWanted; answer: Server.MapRead };
    "/api/import/sheet": { query: { name: string; numbering?: "column-first" | "row-first" | null; encoding?: string | null }; body: undefined; answer: Server.SheetRead };
    "/api/key/mark": { query: undefined; body: Given.Marking; answer: null };
    "/api/key/new-handout": { query: { hex: string; place: number; name: string }; body: undefined; answer: null };
    "/api/map/picture": { query: { name: string; whose?: "gm" | "players" }; body: undefined; answer: Server.Loaded };
    "/api/orders": { query: undefined; body: Given.OrderSent; answer: Server.Outcome };
    "/api/parties/use": { query: undefined; body: Given.Chosen; answer: number };
    "/api/plan/forecast": { query: undefined; body: Given.ForecastAsked; answer: Array<Server.Forecast> };
    "/api/plan/forecast/cancel": { query: undefined; body: undefined; answer: null };
    "/api/plan/prepare": { query: undefined; body: Given.SearchAsked; answer: null };
    "/api/plan/route": { query: undefined; body: Given.RouteAsked; answer: Server.Route };
    "/api/players/follow": { query: undefined; body: Given.Following; answer: null };
    "/api/players/hold": { query: undefined; body: Given.Switch; answer: null };
    "/api/players/internet/check": { query: undefined; body: undefined; answer: null };
    "/api/players/internet/close": { query: undefined; body: undefined; answer: null };
    "/api/players/internet/open": { query: undefined; body: Given.PublicWay; answer: null };
    "/api/players/pinning": { query: undefined; body: Given.Switch; answer: null };
    "/api/players/repin": { query: undefined; body: Given.PinsPutBack; answer: null };
    "/api/players/share": { query: undefined; body: Given.Sharing; answer: null };
    "/api/players/token": { query: { party?: number | null }; body: undefined; answer: null };
    "/api/players/unpin": { query: undefined; body: Given.Removal; answer: null };
    "/api/points/forget": { query: undefined; body: Given.Named; answer: null };
    "/api/points/restore": { query: undefined; body: Given.RestoreSent; answer: Server.Outcome };
    "/api/points/save": { query: undefined; body: Given.Named; answer: Server.Point };
    "/api/quit": { query: undefined; body: undefined; answer: Blob };
    "/api/seats/add": { query: undefined; body: Given.Seating; answer: Server.SeatLine };
    "/api/seats/assign": { query: undefined; body: Given.Seating; answer: null };
    "/api/seats/decline": { query: undefined; body: Given.WhoseSeat; answer: null };
    "/api/seats/items": { query: undefined; body: Given.Switch; answer: null };
    "/api/seats/remove": { query: undefined; body: Given.WhoseSeat; answer: null };
    "/api/seats/token": { query: undefined; body: Given.WhoseSeat; answer: null };
    "/api/start/demo": { query: { afresh?: boolean }; body: undefined; answer: Server.Landing };
    "/api/start/demo-map": { query: undefined; body: undefined; answer: Server.Offer };
    "/api/start/forget": { query: undefined; body: Given.CampaignToOpen; answer: null };
    "/api/start/generate": { query: undefined; body: Given.Region; answer: Server.Offer };
    "/api/start/new": { query: undefined; body: Given.NewCampaign; answer: Server.Landing };
    "/api/start/open": { query: undefined; body: Given.CampaignToOpen; answer: Server.Landing };
    "/api/start/party": { query: { name: string; encoding?: string | null; modifiers?: ReadonlyArray<string> | null; scores?: ReadonlyArray<string> | null; conditions?: ReadonlyArray<string> | null; weight?: string | null; speed?: boolean }; body: undefined; answer: Server.PartyRead };
    "/api/start/picture": { query: { name: string }; body: undefined; answer: Server.Size };
    "/api/start/picture/count": { query: undefined; body: Given.Corners; answer: Server.Counted | null };
    "/api/start/picture/fit": { query: undefined; body: Given.Fitting; answer: Server.Offer };
    "/api/start/recover": { query: undefined; body: Given.Recovering; answer: Server.Landing };
    "/api/start/rules": { query: { name: string }; body: undefined; answer: Server.RulesOffered };
    "/api/tables/read": { query: undefined; body: Given.Pasted; answer: Server.TableReading };
    "/api/tables/sheet": { query: { name: string; encoding?: string | null; split_columns?: boolean }; body: undefined; answer: Server.TablesReading };
    "/play/move": { query: undefined; body: Given.MoveSent; answer: null };
    "/play/picture": { query: undefined; body: Given.Wanted; answer: Array<Server.Tile> };
    "/play/pin": { query: undefined; body: Given.PinSent; answer: null };
    "/play/point": { query: undefined; body: Given.PointSent; answer: null };
    "/play/propose": { query: undefined; body: Given.ProposalSent; answer: null };
    "/play/repin": { query: undefined; body: Given.UnpinSent; answer: null };
    "/play/roll": { query: undefined; body: Given.RollSent; answer: null };
    "/play/unpin": { query: undefined; body: Given.UnpinSent; answer: null };
  };
  type Addition = {
    hex: string | Server.Hex;
    places?: Array<Server.Place>;
    note?: string;
    label?: Server.Label;
    roads?: Array<string | Server.Hex>;
    rivers?: Array<string | Server.Hex>;
  };
  type Alarm = {
    text: string;
    backup: string | null;
  };
  type Allowance = {
    from_speed: number;
    a_day: number;
  };
  type Anchor = {
    hex: Server.Hex;
    x: number;
    y: number;
  };
  type Approach = {
    party: string;
    number: number;
    route: Server.Route | null;
    waits_s: number;
    lost: boolean;
  };
  type Area = [left: number, top: number, right: number, bottom: number];
  type Atlas = {
    edition: "gm" | "home" | "party";
    title: string;
    when: string;
    sheet: Server.Sheet;
    tiers: Array<string>;
    here: Server.Hex;
    chart: Array<[Server.Hex, Server.ShownHex]>;
    land: Server.TrueLand | null;
    pins: Array<[number, Server.Pin]>;
    factions: Record<string, string>;
    territory: Array<[Server.Hex, Array<string>]>;
    lines: Array<Server.AtlasLine>;
    evenings: Array<Server.AtlasEvening>;
    stops: Array<Server.AtlasStop>;
    handouts: Record<string, string>;
    tiles: Array<[Server.Hex, string]>;
  };
  type AtlasEvening = {
    name: string;
    first: number;
  };
  type AtlasLine = {
    day: number;
    time: string;
    kind: string;
    text: string;
    note?: Array<Server.Piece | string>;
    party?: string;
  };
  type AtlasStop = {
    line: number;
    hex: Server.Hex;
    thought?: Server.Hex;
    leap?: boolean;
    brought?: Array<Server.Hex>;
  };
  type Backdrop = {
    address: string;
    width: number;
    height: number;
    anchors: [Server.Anchor, Server.Anchor];
  };
  type BackupShown = {
    name: string;
    made: string;
    moment: string | null;
    last_order: string | null;
    label: string;
    lasting: boolean;
  };
  type BackupsShown = {
    folder: string;
    backups: Array<Server.BackupShown>;
  };
  type Band = {
    label: string;
    travel_s: number;
    hexes: Array<Server.Hex>;
  };
  type Bearings = {
    times: number;
    at: number;
    moves: Array<[Server.Hex, Server.Hex]>;
  };
  type Bounds = [left: number, top: number, right: number, bottom: number];
  type CacheReport = {
    key: string;
    hex: Server.Hex;
    name: string;
    called: string;
    text: string;
    items: Array<Server.ItemStatus>;
    known: boolean;
  };
  type Calendar = {
    opens: Server.Opening;
    months: Array<Server.Month>;
    seasons: Record<string, Server.Season>;
    weekdays?: Array<string>;
    moons?: Array<Server.Moon>;
    leap_years?: Server.LeapYears;
    era?: string;
  };
  type CalendarReading = {
    names: Array<string>;
    today: string;
    lists: Server.Lists;
    remarks: Array<string>;
    calendar: Server.Calendar;
    notes: Array<Server.Remind>;
  };
  type Call = {
    who: string;
    what: string;
    count: number;
  };
  type CampaignShown = {
    name: string;
    file: string;
    tiers: Array<string>;
  };
  type Camping = {
    encounters: number;
    dark: number;
    weather: Record<string, number>;
    watch_dc: number;
  };
  type CarrierKind = {
    kind: "animal" | "boat" | "vehicle";
    slots: number;
    kmh?: number;
    extra_hours?: number;
    team?: number;
    goes_on?: Array<string>;
    speed?: number;
    carries?: number;
  };
  type CarrierStatus = {
    name: string;
    kind: string;
    slots: number;
    filled: number;
    carried: number;
    items: Array<Server.ItemStatus>;
    fatigue: number;
    pulls: string | null;
  };
  type Chase = {
    mode: "combat" | "run" | "walk";
    rate_m: number;
    close: number | null;
    catch: number | null;
    leave: number | null;
    escape: number | null;
  };
  type Choices = {
    campaigns: Array<Server.Saved>;
    folder: string;
    rules: Array<Server.RulesOffered>;
    parts: Array<[string, string, string]>;
  };
  type Circumstance = {
    chance: number;
    own_table: number;
  };
  type Condition = {
    modifier?: number;
    speed?: number;
    ends?: "idle day" | "never" | "rest";
  };
  type Conflict = {
    name: string;
    hex: string;
    on_map: string;
    in_sheet: string;
    is_text: boolean;
  };
  type Consequence = {
    says?: string;
    stops?: boolean;
    encounter?: boolean;
    gives?: string;
    finds?: string;
    amount?: string;
  };
  type Counted = {
    flat: boolean;
    across: number;
    down: number;
    first_is_set_in: boolean | null;
  };
  type Country = {
    watch_chance: number;
    hex_chance: number;
    distance: string;
    finds?: Record<string, number>;
    watered?: boolean;
    pasture?: boolean;
    thirst?: number;
  };
  type Course = {
    way: string;
    token: string;
    goal: [number, number];
    rounds: number | null;
  };
  type Crossing = {
    seconds: number;
    reasons: Array<Server.Reason>;
  };
  type DateReport = {
    text: string;
    weekday: string | null;
    day: number;
    month: string;
    year: number;
    season: string;
    dawn: string;
    dusk: string;
    moons: Array<Server.MoonReport>;
    in_year: string;
    tomorrow: string;
  };
  type Day = {
    opens: number;
    dawn: number;
    dusk: number;
    travel_hours: number;
    renewal_hours: number;
    camp_hours: number;
    watch_hours?: number;
  };
  type Declaration = {
    part: "checks" | "conditions" | "navigation" | "statistics" | "strain";
    name: string;
    summary: string;
    state: "added" | "changed" | "removed" | "usual";
    waits_for: string | null;
  };
  type Detail = {
    keep_terrain: number;
    ragged: number;
    site_chance: number;
    hidden_chance: number;
    field_sight: number;
    landscapes: Record<string, Server.Landscape>;
  };
  type DetailPatch = {
    terrains: Array<string>;
    covers: Array<string>;
    cells: Array<number>;
    finds: Array<[Server.Hex, Array<Server.Place>]>;
  };
  type DetailShown = {
    edition: string;
    grows: boolean;
    stocked: Array<number>;
    own_tables: Array<string>;
  };
  type DiceQuestion = {
    asks: "dice";
    text: string;
    dice: number;
    sides: number;
    rulings: Array<"fail" | "lost" | "pass">;
    reasons: Array<Server.Reason>;
    call: Server.Call | null;
  };
  type DraftRows = {
    legend: Array<[number, Server.Source]>;
    ground: Array<[[number, number], string]>;
    ways: Array<[Server.Hex, Server.Ways]>;
    places: Array<[Server.Hex, Array<Server.Place>]>;
    labels: Array<[Server.Hex, Server.Label]>;
  };
  type DraftShown = {
    map: Server.MapInfo;
    start: Server.Hex;
    report: Array<string>;
    census: Record<string, number>;
    rows: Server.DraftRows;
  };
  type EditedNote = {
    page: Server.Page;
    exported: Server.Prints;
    foreign: boolean;
  };
  type EncounterView = {
    round: number;
    shown: boolean;
    origin: Server.Hex;
    hex_metres: number;
    finest: number;
    bands: Record<string, number>;
    consequences: Record<string, string>;
    tokens: Array<Server.TokenView>;
  };
  type Encounters = {
    road: Server.Circumstance;
    night: Server.Circumstance;
    territory: Server.Circumstance;
    surprise_in_6: number;
    blind_distance: number;
    usual_base: number;
  };
  type EncountersReport = {
    every: "hex" | "watch" | null;
    chance: number;
    reason: Server.Reason;
    waiting: Server.MeetingReport | null;
  };
  type Encumbrance = {
    up_to: number;
    speed: number;
  };
  type Entry = {
    at: number;
    day: number;
    time: string;
    kind: string;
    text: string;
    hex: Server.Hex;
    reasons?: Array<Server.Reason>;
    seconds?: number;
    party?: number;
    shared_as?: number;
    markdown?: string;
  };
  type EntryShown = {
    hex: Server.Hex;
    number: string;
    places: Array<Server.PlaceShown>;
    notes: Server.Note;
    warden_marks: Array<[Server.WardenMark, Server.MarkNotes]>;
    last_here: string | null;
  };
  type EveningShown = {
    number: number;
    title: string;
    is_over: boolean;
    first_line: number;
    players_number?: number;
  };
  type Expedition = {
    calendar: Server.Calendar;
    weather: Server.Skies;
    country: Record<string, Server.Country>;
    encounters: Server.Encounters;
    fieldcraft: Server.Fieldcraft;
    supplies: Server.Supplies;
    foraging: Record<string, Server.Search>;
    tables: Record<string, string>;
    detail?: Server.Detail;
  };
  type Exploring = {
    travel_times: number;
  };
  type Faction = {
    name: string;
    colour: string;
    notes?: string;
  };
  type Fall = {
    dice: string;
    faces: Array<number>;
    damage: number;
    vitality_lost: number;
    corpus_lost: number;
    unused_rolls: Array<number | string>;
  };
  type FallenReport = {
    name: string;
    hex: string;
    at: Server.Hex;
    here: boolean;
  };
  type FeatOffered = {
    feat: "climb" | "swim" | "wade";
    target: number;
    metres: number;
    seconds: number;
    p_all_pass: number;
    risk: string;
    reasons: Array<Server.Reason>;
  };
  type Fieldcraft = {
    ground: Record<string, Server.Lie>;
    tracking: Server.Tracking;
    stealth: Server.Stealth;
    camping: Server.Camping;
    surprise: Server.Surprise;
    hazards: Server.Hazards;
  };
  type FieldcraftReport = {
    offered: Array<string>;
    results: Array<string>;
    leads: Array<Server.LeadReport>;
    dc_to_track: number | null;
    dc_reasons: Array<Server.Reason>;
    hidden_until: string | null;
    stealthy: boolean;
    stealth: Array<Server.Reason>;
    good_camp: boolean | null;
    makes_camp: boolean;
    watches: Array<Server.ShiftReport>;
    watch_dc: number;
  };
  type FindReport = {
    hex: string;
    at: Server.Hex;
    name: string;
    kind: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village";
    text: string;
    hidden: boolean;
    found: boolean;
  };
  type FindTable = {
    terrain: string;
    text: string;
    own: boolean;
    sites: number;
    hidden: number;
  };
  type FindsReading = {
    text: string;
    remarks: Array<string>;
  };
  type FirstLine = {
    text: string;
  };
  type Forecast = {
    label: string;
    route: Server.Route;
    trials: number;
    mean_travel_s: number;
    p_lost: number;
    p_unfinished: number;
    p_strain: number;
    deadline: number | null;
    p_deadline: number | null;
    arrival_s: Record<string, number | null>;
    arrival_day: Record<string, number | null>;
    by_day: Array<[number, number]>;
    lost_in: Array<Server.Spot>;
    mean_encounters: number | null;
    p_encounter: number | null;
    p_ran_out: Record<string, number> | null;
    margins: Record<string, number>;
  };
  type Gait = {
    day_miles: number;
    mph: number;
    note?: string;
  };
  type GaitPace = {
    model: "gait";
    gaits: Record<string, Server.Gait>;
    usual: string;
  };
  type Gap = {
    one: string;
    other: string;
    metres: number;
    band: string;
    other_rate_m: number;
    escape_m: number;
    chases: Array<Server.Chase>;
  };
  type Grid = {
    layout: "flat-even" | "flat-odd" | "pointy-even" | "pointy-odd";
    wide: boolean;
    row_first: boolean;
  };
  type Halt = {
    name: string;
    hex: Server.Hex;
    day: number;
    time: string;
    after_s: number;
  };
  type HazardAhead = {
    name: string;
    kind: string;
    notes: string;
    delay_s: number;
    feats: Array<Server.FeatOffered>;
    cannot_chance: string | null;
  };
  type Hazards = {
    ford: Server.Obstacle;
    cliff: Server.Obstacle;
    mire: Server.Obstacle;
    other_delay_minutes: number;
    ready_minutes: number;
    breath_target: number;
    rescue_rounds: number;
  };
  type Hex = [q: number, r: number, depth: number];
  type HexEntry = {
    hex: Server.Hex;
    number: string;
    places: Array<Server.PlaceHere>;
    notes: string;
    warden_marks: Array<Server.WardenMark>;
    last_here: string | null;
  };
  type HexNotes = {
    places: Array<Server.PlaceNotes>;
    notes: Server.Note;
    marks: Array<Server.MarkNotes>;
  };
  type HexReport = {
    hex: string;
    terrain: string | null;
    source_terrain: string;
    roads: Array<string>;
    rivers: Array<string>;
    places: Array<Server.Place>;
    warden_marks: Array<Server.WardenMark>;
    notes: string;
    seen: boolean;
    visited: boolean;
    explored: boolean;
    mapped: boolean;
    marked: boolean;
    familiar: boolean;
    cover: string;
    streams: Array<string>;
    finds: Array<Server.Place>;
    within: Array<[string, string]>;
    visits: Array<Server.VisitReport>;
    mentioned_in: Array<string>;
    rolls: Array<string>;
    home_map?: Array<string>;
  };
  type HomeAddition = {
    party: string;
    day: number;
    time: string;
    hexes: Array<string>;
    at: Array<Server.Hex>;
  };
  type HomeShown = {
    hex: Server.Hex | null;
    reports: number;
    is_here: boolean;
    is_disbanding: boolean;
    ever_several: boolean;
  };
  type HoursPace = {
    model: "hours";
  };
  type InternetState = {
    is_open: boolean;
    url: string | null;
    port: number;
    reach: Server.Reach | null;
  };
  type InterruptedStatus = {
    activity: string;
    left_s: number;
    until: string;
    order: Record<string, unknown>;
  };
  type Invitation = {
    url: string;
    code: Array<string>;
    addresses: Array<[string, string]>;
  };
  type Item = {
    name: string;
    count?: number;
    slots?: number;
    per_slot?: number;
    empty?: number;
  };
  type ItemStatus = {
    name: string;
    count: number;
    slots: number;
    per_slot: number;
    filled: number;
    empty: number;
    supply: boolean;
    text: string;
  };
  type Journey = {
    type: "journey";
    to: string | Server.Hex;
    push?: boolean;
    off_road?: boolean;
    careful?: boolean;
    mode?: "combat" | "run" | "walk";
    camp?: boolean;
    by?: "safety" | "time";
    via?: Array<string | Server.Hex>;
    avoid?: Array<string | Server.Hex>;
    player?: boolean;
    stop_at_keys?: boolean;
  };
  type JourneyStatus = {
    to: string;
    stops: Array<Server.Hex>;
    avoid: Array<Server.Hex>;
    by: "safety" | "time";
    player: boolean;
    camp: boolean;
    push: boolean;
    off_road: boolean;
    careful: boolean;
    mode: "combat" | "run" | "walk" | null;
    stop_at_keys: boolean;
  };
  type KeyText = {
    notes: string;
    places: Array<Server.Place>;
  };
  type KeyedHex = {
    number: string;
    flags?: Array<"explored" | "familiar" | "mapped" | "marked" | "seen" | "visited">;
    places?: Array<Server.KeyedPlace>;
    signs?: Array<Server.KeyedPlace>;
    label?: string;
    notes?: Array<Server.Piece | string>;
  };
  type KeyedPlace = {
    name: string;
    symbol: string;
    text?: string;
    note?: Array<Server.Piece | string>;
    handout?: string;
    found?: "entering" | "exploring" | "landmark";
    notes?: Array<Server.Piece | string>;
  };
  type KnownPlace = {
    name: string;
    symbol: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village";
    found: "entering" | "exploring" | "landmark";
    text?: string;
    handout?: string;
  };
  type KnownScreen = {
    link: number;
    screen: string;
    name: string;
    connected: boolean;
    parties: Array<number>;
    must_be_placed: boolean;
  };
  type Label = {
    text: string;
    secret?: boolean;
  };
  type Landing = {
    tab: string;
  };
  type Landscape = {
    streams: number;
    patches: Record<string, number>;
    cover: Record<string, number>;
  };
  type LeadReport = {
    number: number;
    what: string;
    back: string | null;
    onward: string | null;
  };
  type LeapYears = {
    every?: number;
    including?: number;
    gregorian?: boolean;
  };
  type LeftOff = {
    evening: number;
    title: string;
    is_over: boolean;
    has_begun: boolean;
    lines: Array<string>;
    last_written: string;
  };
  type LegStatus = {
    to: string;
    to_hex: Server.Hex;
    exploring: boolean;
    off_road: boolean;
    push: boolean;
    fate: "arrive" | "blocked" | "delay" | "explore" | "stray";
    spent_s: number;
    left_s: number;
  };
  type LegendLine = {
    name: string;
    terrain: string | null;
    hexes: number;
  };
  type Lie = {
    camping: number;
    tracking?: number;
    cover?: boolean;
  };
  type Line = {
    number: number;
    entry: Server.Entry;
    note: Server.Note | null;
    whose: Server.Listing | null;
  };
  type Listing = {
    number: number;
    name: string;
    colour?: number;
    since?: number;
    split_from?: number;
  };
  type Lists = {
    months: string | null;
    weekdays: string | null;
    seasons: string | null;
    moons: string | null;
    years: string | null;
  };
  type Load = {
    up_to: number;
    base: number;
    runs?: boolean;
  };
  type LoadBand = {
    load: string;
    up_to: number;
    kmh: number | null;
    speed: string;
  };
  type LoadPace = {
    model: "load";
    loads: Record<string, Server.Load>;
    base_per_kmh: number;
    bonus_kmh: number;
  };
  type Loaded = {
    picture: Server.Picture;
    remarks: Array<string>;
  };
  type Look = {
    symbol: string;
    colour?: string;
  };
  type LostCampaign = {
    name: string;
    path: string;
    is_missing: boolean;
    backups: Array<Server.BackupShown>;
  };
  type MapInfo = {
    title: string;
    grid: Server.Grid;
    bounds: Server.Bounds | null;
    tier: string | null;
  };
  type MapPoint = [q: number, r: number, depth: number];
  type MapRead = {
    draft: string;
    format: string;
    layout: "flat-even" | "flat-odd" | "pointy-even" | "pointy-odd";
    records_layout: boolean;
    overlay: Server.Overlay | null;
    numbering: "column-first" | "row-first" | null;
    encoding: string | null;
    guesses: Record<string, string>;
  };
  type MapShown = {
    title: string;
    grid: Server.Grid;
    bounds: Server.Bounds;
    tier: string | null;
    region: number | null;
  };
  type Mapping = {
    hours: number;
    dc: number;
    statistic?: string;
    dice?: string;
    succeeds?: "at or over" | "at or under" | "over" | "under";
  };
  type MarkNotes = {
    message: Server.Note;
    cache: Server.Note;
    notes: Server.Note;
  };
  type Marked = {
    read?: boolean;
    shown?: number;
  };
  type Match = {
    hex: Server.Hex;
    number: string;
    title: string;
    excerpt: string;
    entry: number | null;
  };
  type Matches = {
    matches: Array<Server.Match>;
    total: number;
  };
  type MeetingReport = {
    kind: "creatures" | "discovery" | "hazard" | "nothing" | "sign";
    text: string;
    table: string | null;
    where: string;
    hex: Server.Hex;
    metres: number;
    details: Array<string>;
    number: number;
    party_surprised: boolean;
    foes_surprised: boolean;
    reaction: string | null;
    for_players: string;
    has_tokens: boolean;
    reasons: Array<Server.Reason>;
    awake: Array<string> | null;
    slip: Server.SlipReport | null;
  };
  type Meetings = {
    surprise_in_6: number;
    distance: string;
    after_surprise: string;
    unit?: "feet" | "metres" | "yards";
  };
  type Member = {
    name: string;
    slots?: number;
    filled?: number;
    corpus?: number;
    constitution?: number;
    survival?: number;
    cartography?: number;
    traits?: Array<"guide" | "navigator" | "ranger" | "warden">;
    vitality?: number;
    corpus_score?: number;
    fatigue?: number;
    exhaustion?: number;
    privation?: number;
    items?: Array<Server.Item>;
    rides?: string;
    max_vitality?: number;
    travels_light?: boolean;
    borne_by?: Array<Server.Share>;
    watch?: number;
    statistics?: Record<string, number>;
    conditions?: Record<string, number>;
    speed?: number;
  };
  type MemberStatus = {
    name: string;
    load: string | null;
    base_movement: number | null;
    fatigue: number | null;
    exhaustion: number | null;
    at_risk: boolean;
    guide: boolean;
    slots: number;
    filled: number;
    carried: number;
    items: Array<Server.ItemStatus>;
    rides: string | null;
    corpus: number;
    constitution: number;
    survival: number;
    cartography: number;
    traits: Array<"guide" | "navigator" | "ranger" | "warden">;
    vitality: number;
    max_vitality: number;
    corpus_score: number;
    down: boolean;
    borne_by: Array<Server.Share>;
    travels_light: boolean;
    bands: Array<Server.LoadBand>;
    statistics: Record<string, number>;
    conditions: Record<string, number>;
    speed: number | null;
    burden: string | null;
  };
  type Merge = {
    type: "merge";
    sheet: string;
    additions: Array<Server.Addition>;
    keep: "both" | "map" | "sheet";
    choices: Record<string, "both" | "map" | "sheet">;
    edited: Array<Server.EditedNote>;
  };
  type MilesPace = {
    model: "miles";
    feet_per_mile: number;
    loads?: Record<string, Server.Encumbrance>;
  };
  type Month = {
    name: string;
    days: number;
    season: string;
    leap_days?: number;
    outside_week?: boolean;
    first_weekday?: number;
    then?: Array<Server.Turning>;
  };
  type Moon = {
    name: string;
    days: number;
    full_on?: number;
  };
  type MoonReport = {
    name: string;
    phase: string;
    waned: number;
  };
  type Navigation = {
    lost_by?: number;
    conditions_at_most?: number;
    retry_hours?: number;
    following_river?: "advantage" | "off" | "waive";
    toward_landmark?: "advantage" | "off" | "waive";
    statistic?: string;
    when?: "day" | "hex";
    secret?: boolean;
    dice?: string;
    succeeds?: "at or over" | "at or under" | "over" | "under";
  };
  type NavigationWords = {
    short: string;
    target: string;
    added: string;
  };
  type Note = {
    hex: Server.Hex;
    parts: Array<Server.Piece | string>;
    passages: Array<string>;
    withheld: Server.Withheld | null;
    rolled: Array<Server.NoteRoll>;
  };
  type NoteRoll = {
    hex: Server.Hex;
    number: number;
    called: string;
    result: string;
  };
  type Obstacle = {
    delay_minutes: number;
    target: number;
    metres: number;
  };
  type OddOne = {
    hex: Server.Hex;
    painted: string;
    looks_like: string;
  };
  type Offer = {
    draft: string;
  };
  type Opening = {
    year: number;
    month: number;
    day: number;
    weekday?: number;
  };
  type Outcome = {
    status: Server.Status;
    revision: number;
    changed: boolean;
    entries: Array<Server.Entry>;
    remarks: Array<string>;
    halted: string | null;
    unused_rolls: Array<number | "auto" | "fail" | "lost" | "pass">;
    arrived: Array<Server.HexEntry>;
  };
  type OutlookReport = {
    climate: string;
    changes: "day" | "watch";
    watches: Array<Server.WatchReport>;
  };
  type Overdrawn = {
    was: Server.Sighting | null;
    really: Server.Hex;
  };
  type Overlay = {
    whole: Server.Area;
    area: Server.Area;
    unit: string;
    scale: number;
    hex_width: number;
    rules_width: number | null;
    layout: "flat-even" | "flat-odd" | "pointy-even" | "pointy-odd";
  };
  type OwnCharacter = {
    name: string;
    where: "at home" | "gone" | "left behind" | "with a party";
    sheet: Server.OwnSheet | null;
    companions: Array<string>;
  };
  type OwnDie = {
    who: string;
    what: string;
    dice: number;
    sides: number;
    call: string;
  };
  type OwnItem = {
    name: string;
    count: number;
    slots: number;
    text: string;
    fills: string;
  };
  type OwnSheet = {
    load: string | null;
    slots: number;
    carried: number;
    how_full: string;
    items: Array<Server.OwnItem>;
    vitality: [number, number] | null;
    fatigue: number;
    exhaustion: number;
    conditions: Record<string, number>;
    down: boolean;
    rides: string | null;
  };
  type PaceRow = {
    load: string;
    up_to: number;
    base_movement: number;
    speed_kmh: number;
    watch_km: number;
    day_km: number;
    walk_m: number | null;
    run_m: number | null;
    combat_m: number | null;
    at_risk: boolean;
  };
  type Page = {
    hex: Server.Hex;
    terrain?: string;
    label?: Server.Label;
    ways?: Server.Ways;
    note?: string;
    places?: Array<Server.Place>;
  };
  type PartyDay = {
    day: number;
    start: string;
    end: string;
    steps: number;
    events: Array<string>;
  };
  type PartyLink = {
    number: number;
    name: string;
    path: string | null;
    just_split_from: number | null;
  };
  type PartyRead = {
    members: Array<Server.Member>;
    remarks: Array<string>;
    encoding: string | null;
    keeps: Array<"exhaustion" | "fatigue" | "items" | "travels_light">;
  };
  type PartyShown = {
    number: number;
    name: string;
    colour: number;
    members: Array<string>;
    position: string;
    believed: string;
    hex: Server.Hex;
    lost: boolean;
    tier: string | null;
    elapsed_s: number;
    day: number;
    time: string;
    behind_s: number;
    occupied: boolean;
    playing: boolean;
    here: boolean;
    could_join: Array<string>;
    point: Server.MapPoint;
    believed_point: Server.MapPoint | null;
    heading: Server.Hex | null;
    needs: "answer" | "encounter" | "rolled encounter" | null;
  };
  type Picture = {
    name: string;
    digest: string;
    width: number;
    height: number;
    anchors: [Server.Anchor, Server.Anchor];
  };
  type PicturesKept = {
    gm: Server.Picture | null;
    players: Server.Picture | null;
    shown: string;
    warning: string;
  };
  type Piece = {
    kind: "break" | "cell" | "code" | "emphasis" | "head" | "heading" | "item" | "link" | "list" | "listing" | "paragraph" | "quote" | "roll" | "row" | "rule" | "strong" | "struck" | "table" | "web";
    parts?: Array<Server.Piece | string>;
    number?: number;
    hex?: Server.Hex;
    target?: string;
    kept?: string;
  };
  type Pin = {
    hex: Server.Hex;
    who: string;
    text: string;
  };
  type Place = {
    name: string;
    symbol?: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village";
    found?: "entering" | "exploring" | "landmark";
    text?: string;
    notes?: string;
    dc?: number;
    handout?: string;
  };
  type PlaceHere = {
    hex: Server.Hex;
    number: string;
    place: Server.Place;
    given: boolean;
    how_found: string | null;
  };
  type PlaceNotes = {
    name: string;
    text: Server.Note;
    notes: Server.Note;
  };
  type PlaceShown = {
    here: Server.PlaceHere;
    number: number;
    text: Server.Note;
    notes: Server.Note;
  };
  type PlayerScreenState = {
    held: boolean;
    pinning: boolean;
    address: string | null;
    path: string | null;
    screens: number;
    links: Array<Server.PartyLink>;
    known: Array<Server.KnownScreen>;
  };
  type PlayersReport = {
    calendar: Server.DateReport | null;
    supplies: Array<Server.SupplyReport> | null;
    caches: Array<Server.ShownCache>;
  };
  type Point = {
    id: number;
    moment: string;
    summary: string;
    name: string | null;
  };
  type Points = {
    saved: Array<Server.Point>;
    recent: Array<Server.Point>;
    undone: Array<Server.Point>;
  };
  type PointsPace = {
    model: "points";
    budgets: Record<string, Server.Allowance>;
    unit?: string;
    units?: string;
    road_saves?: number;
    least_by_road?: number;
    loads?: Record<string, Server.Encumbrance>;
  };
  type Preview = {
    hex: string;
    true_hex: string;
    adjacent: boolean;
    terrain: string | null;
    refusal: string | null;
    warning: string | null;
    seconds: number | null;
    left_s: number | null;
    reasons: Array<Server.Reason>;
    dc: number | null;
    dc_reasons: Array<Server.Reason>;
    guide: string | null;
    modifier: number;
    edge: number;
    p_arrive: number | null;
    p_lost: number | null;
    again: boolean;
    check: string | null;
    roller: string | null;
  };
  type Prints = [terrain: string, label: string, ways: Server.Ways, note: string, places: Array<[string, string, string, string, string]>];
  type Proposal = {
    sure: Record<string, Array<Server.Hex>>;
    doubtful: Record<string, Array<Server.Hex>>;
    examples: Record<string, number>;
    odd_ones: Array<Server.OddOne>;
  };
  type Proposed = {
    player: string;
    route: Array<Server.Hex>;
    order: Server.Travel | Server.Journey;
  };
  type Reach = {
    reachable: boolean;
    sentence: string;
  };
  type Reason = {
    text: string;
    house: boolean;
  };
  type Recap = {
    number: number;
    title: string;
    name: string;
    markdown: string;
    pieces: Array<string>;
    notice: string;
  };
  type RecapShown = {
    recap: Server.Recap;
    parts: Array<Server.Piece | string>;
  };
  type Receipt = {
    is_tileset: boolean;
  };
  type ReferenceRange = {
    band: string;
    up_to_m: number | null;
    house: boolean;
  };
  type Remind = {
    type: "remind";
    text: string;
    after: string | null;
    on: string | null;
    time: string | null;
    every: string | null;
    own: boolean | null;
  };
  type ReminderReport = {
    number: number;
    text: string;
    when: string;
    at_s: number;
    every_s: number | null;
    repeats: string;
    owner?: string;
  };
  type Rendezvous = {
    name: string;
    hex: Server.Hex;
    day: number;
    time: string;
    elapsed_s: number;
    approaches: [Server.Approach, Server.Approach];
  };
  type Report = {
    calendar: Server.DateReport | null;
    weather: Server.OutlookReport | null;
    encounters: Server.EncountersReport | null;
    supplies: Server.SuppliesReport | null;
    fallen_due: Array<string>;
    detail: boolean;
  };
  type Rest = {
    one_day_in?: number;
    watches?: number;
    gives?: string;
  };
  type ResultBand = {
    up_to: number;
    says?: string;
    stops?: boolean;
    encounter?: boolean;
    gives?: string;
    finds?: string;
    amount?: string;
  };
  type Revision = {
    name: string;
    hex: string;
    how: "added" | "changed" | "removed";
    before: string;
    after: string;
  };
  type Roads = {
    speed: number;
    speed_at_most: number;
    hours: number;
    ford_hours: number;
  };
  type RosterLine = {
    name: string;
    kind: string;
    where: "home" | "left" | "party";
    party: string | null;
    position: string;
    date: Server.When;
    condition: string;
    member: Server.Member | null;
    ready: Server.When | null;
    condition_when_ready: string;
  };
  type Rounds = {
    rounds: number;
    seconds: number;
    rate_m: number;
    reasons: Array<Server.Reason>;
  };
  type Route = {
    by: "safety" | "time";
    path: Array<string>;
    hexes: Array<Server.Hex>;
    start: Server.MapPoint;
    travel_s: number;
    p_lost: number;
    days: number;
    camps: Array<Server.Halt>;
    arrival: Server.Halt | null;
    carry: Array<string>;
    stalls: Server.Halt | null;
    tires: string | null;
  };
  type Routine = {
    statistic?: string;
    target?: number;
    terrain?: Record<string, number>;
    dice?: string;
    succeeds?: "at or over" | "at or under" | "over" | "under";
    when: "day" | "hex" | "march" | "morning" | "watch";
    watches?: Array<number>;
    who?: "best" | "everyone" | "guide" | "party";
    secret?: boolean;
    needs?: "encounters" | "supplies";
    success?: Server.Consequence;
    failure?: Server.Consequence;
    bands?: Record<string, Server.ResultBand>;
  };
  type RuleSet = {
    name: string;
    title: string;
    day: Server.Day;
    pace: Server.LoadPace | Server.HoursPace | Server.GaitPace | Server.MilesPace | Server.PointsPace;
    terrain: Record<string, Server.Terrain>;
    unseen: string;
    weather: Record<string, Server.Weather>;
    night: Server.Weather;
    strain: Server.Strain;
    exploring: Server.Exploring;
    expedition: Server.Expedition;
    statistics: Record<string, "modifier" | "score">;
    units: "feet" | "metres" | "yards";
    credit?: string;
    house?: Array<string>;
    hex_miles?: number;
    league_metres?: number;
    tiers?: Record<string, Server.Tier>;
    sight?: number;
    navigation?: Server.Navigation;
    mapping?: Server.Mapping;
    tactics?: Server.Tactics;
    roads?: Server.Roads;
    rest?: Server.Rest;
    weight?: Server.Weight;
    rider_slots?: number;
    carriers?: Record<string, Server.CarrierKind>;
    activities?: Record<string, number>;
    outdoor_skill?: string;
    conditions?: Record<string, Server.Condition>;
    checks?: Record<string, Server.Routine>;
    meetings?: Server.Meetings;
  };
  type RulesOffered = {
    name: string;
    title: string;
    credit: string;
    terrain: Record<string, Server.Terrain>;
    tiers: Array<string>;
    hex_metres: Array<number>;
    statistics: Record<string, "modifier" | "score">;
    conditions: Record<string, Server.Condition>;
    pace: Server.LoadPace | Server.HoursPace | Server.GaitPace | Server.MilesPace | Server.PointsPace;
    weight: Server.Weight | null;
    sample_party: Array<Server.Member>;
    toml: string | null;
  };
  type Saved = {
    name: string;
    path: string;
    played: number;
    is_open: boolean;
  };
  type Scale = {
    metres?: number;
    league_metres?: number;
    miles?: number;
    units?: "feet" | "metres" | "yards";
  };
  type Search = {
    supply: string;
    hours: number;
    yields: string;
    harder?: number;
    check?: Server.TargetRoll;
    takes_the_day?: boolean;
  };
  type SearchReport = {
    name: string;
    supply: string;
    seconds: number;
    yields: string;
    is_shared: boolean;
    dc: number | null;
    reasons: Array<Server.Reason>;
    check: string | null;
    refusal: string | null;
  };
  type Season = {
    dawn: number;
    dusk: number;
    harder?: number;
    pasture?: boolean;
    like?: string;
  };
  type SeatLine = {
    player: string;
    link: number;
    characters: Array<Server.SeatedCharacter>;
    is_to_roll: boolean;
    proposes: string | null;
  };
  type SeatView = {
    player: string;
    characters: Array<Server.OwnCharacter>;
    die: Server.OwnDie | null;
    moves_items: boolean;
  };
  type SeatedCharacter = {
    name: string;
    where: "at home" | "gone" | "left behind" | "with a party";
    party: string | null;
  };
  type SeatsState = {
    seats: Array<Server.SeatLine>;
    connected: Array<number>;
    items_movable: boolean;
  };
  type SeenEncounter = {
    round: number;
    origin: Server.Hex;
    hex_metres: number;
    finest: number;
    bands: Record<string, number>;
    consequences: Record<string, string>;
    tokens: Array<Server.SeenToken>;
  };
  type SeenToken = {
    name: string;
    foe: boolean;
    number: number;
    at: [number, number];
    range: Server.ViewsRange | null;
    surprised: boolean;
    mode?: "combat" | "run" | "walk";
    footing?: "climb" | "ground" | "swim";
    reach_m?: number;
    drowning?: boolean;
    down?: boolean;
  };
  type Setting = {
    name: string;
    path: Array<string>;
    value: string;
    usual: string | null;
    published: boolean;
    switch: boolean;
    labels: Array<string>;
    waits_for: string | null;
    choices: Array<string>;
    unit: string | null;
  };
  type Share = {
    bearer: string;
    slots: number;
  };
  type SharedPicture = {
    edition: string;
  };
  type Sheet = {
    grid: Server.Grid;
    scale: Server.Scale;
  };
  type SheetRead = {
    order: Server.Merge;
    remarks: Array<string>;
    conflicts: Array<Server.Conflict>;
    revisions: Array<Server.Revision> | null;
    numbering: "column-first" | "row-first";
    encoding: string | null;
  };
  type ShiftReport = {
    who: Array<string>;
    begins: string;
    ends: string;
  };
  type ShownCache = {
    hex: Server.Hex;
    name: string;
    text: string;
  };
  type ShownClock = {
    day: number;
    time: string;
    watch: number;
    night: boolean;
    weather: string;
    elapsed_s: number;
    travelled_today_s: number;
    day_s: number;
    must_rest: boolean;
  };
  type ShownHex = {
    number: string;
    terrain?: string;
    look?: Server.Look;
    flags?: Array<"explored" | "familiar" | "mapped" | "marked" | "seen" | "visited">;
    ways?: Server.Ways;
    places?: Array<Server.ShownPlace>;
    signs?: Array<Server.ShownPlace>;
    label?: string;
    surface?: Server.Surface;
  };
  type ShownLeg = {
    to: Server.Hex;
    exploring: boolean;
    spent_s: number;
    expected_s: number | null;
  };
  type ShownMember = {
    name: string;
    guide?: boolean;
    load?: string;
    rides?: string;
    fatigue?: number;
    exhaustion?: number;
    down?: boolean;
    bearers?: Array<string>;
    conditions?: Record<string, number>;
  };
  type ShownParty = {
    members: Array<Server.ShownMember>;
    speed_kmh?: number;
    gait?: string;
    slowest?: string;
    budget?: string;
  };
  type ShownPlace = {
    name: string;
    symbol: string;
    text?: string;
    note?: Array<Server.Piece | string>;
    handout?: string;
  };
  type Sighting = {
    terrain?: string;
    flags?: Array<"explored" | "familiar" | "mapped" | "marked" | "seen" | "visited">;
    ways?: Server.Ways;
    places?: Array<Server.KnownPlace>;
    label?: string;
    signs?: Array<Server.KnownPlace>;
    read?: boolean;
    surface?: Server.Surface;
  };
  type Size = {
    width: number;
    height: number;
  };
  type Skies = {
    climates: Record<string, Record<string, Record<string, number>>>;
    spells: Record<string, string>;
    usual_spell: string;
    days_ahead: number;
  };
  type SlipReport = {
    who: string;
    dc: number;
    chance: number;
    reasons: Array<Server.Reason>;
  };
  type Source = {
    name: string;
    terrain: string | null;
  };
  type Spot = {
    name: string;
    hex: Server.Hex;
    share: number;
  };
  type Stabled = {
    name: string;
    kind: string;
    filled: number;
    hex: string;
    at: Server.Hex;
    here: boolean;
  };
  type Status = {
    position: string;
    believed: string;
    lost: boolean;
    tier: string | null;
    elapsed_s: number;
    travelled_today_s: number;
    exhaustion_days: number | null;
    speed_kmh: number | null;
    party: Array<Server.MemberStatus>;
    carriers: Array<Server.CarrierStatus>;
    here: string;
    here_hex: Server.Hex;
    believed_here: string;
    believed_hex: Server.Hex;
    point: Server.MapPoint;
    believed_point: Server.MapPoint;
    terrain: string | null;
    day: number;
    time: string;
    watch: number;
    night: boolean;
    weather: string;
    day_s: number;
    day_left_s: number;
    can_push_on: boolean;
    rest_due: string | null;
    budget: string | null;
    budget_left: string | null;
    gait: string | null;
    slowest: Server.Reason | null;
    hint: string | null;
    can_lighten: boolean;
    leg: Server.LegStatus | null;
    journey: Server.JourneyStatus | null;
    interrupted: Server.InterruptedStatus | null;
    camp_s: number;
    camp_until: string;
    cannot_reorient: string | null;
    could_reorient: string | null;
    today: Array<[string, number]>;
    yesterday: Array<[string, number]>;
    hazard: Server.HazardAhead | null;
    question: Server.DiceQuestion | Server.TerrainQuestion | null;
    key: Server.KeyText | null;
  };
  type Stealth = {
    encounters: number;
    surprise: number;
    time: number;
    dc: number;
    hidden_dc: number;
  };
  type Strain = {
    name: string;
    saves: "daily" | "hourly" | "none";
    penalty: string;
    recovery: "idle day" | "rest";
    target?: number;
    ability?: string;
    rest_hours?: number;
    rest_every_hours?: number;
    recovers?: number;
    rising?: number;
    slowed_at?: number;
    slowed_speed?: number;
    slows_again?: boolean;
    halted_at?: number;
    checks_hindered_at?: number;
    saves_hindered_at?: number;
    counts_days?: boolean;
    spares_riders?: boolean;
    animal_modifier?: number;
    adds_at_most?: number;
    rest_day?: boolean;
    dice?: string;
    succeeds?: "at or over" | "at or under" | "over" | "under";
  };
  type Strand = {
    name: string;
    colour: number;
    first_day: number;
    last_day: number;
    time: string;
    split_from: string | null;
    ended: string | null;
    days: Array<Server.PartyDay>;
  };
  type Suggestion = [name: string, number: string, link: string];
  type Supplies = {
    kinds: Record<string, Server.Supply>;
    meal_hour: number;
    levels_at_most: number;
    unlit: Server.Unlit;
  };
  type SuppliesReport = {
    kinds: Array<Server.SupplyReport>;
    slots: number;
    room: number;
    free_here: Array<string>;
    searches: Array<Server.SearchReport>;
    caches: Array<Server.CacheReport>;
  };
  type Supply = {
    unit: string;
    units: string;
    used_by: "animals" | "night marches" | "people";
    per_slot: number;
    starts_with?: number;
    free_at?: "pasture" | "water";
    grace_days?: number;
    levels?: number;
    levels_if_worn?: number;
    grace_adds_save?: boolean;
    half_is_half_a_day?: boolean;
    half_target?: number;
    container?: string;
  };
  type SupplyReport = {
    name: string;
    units: number;
    text: string;
    slots: number;
    lasts: string;
    days_short: number;
  };
  type Surface = [cover: "" | "valley" | "bog" | "clearing" | "copse" | "crag" | "knoll" | "pool" | "bank" | "boulders" | "mud" | "open" | "thicket" | "trees", streams: number];
  type Surprise = {
    distance: number;
    farthest_metres: number;
  };
  type TableReading = {
    title: string;
    name: string;
    text: string;
    replaces: boolean;
    fault: string | null;
    die: string;
    entries: Array<[string, string]>;
    calls: Array<string>;
    remarks: Array<string>;
    sample: string;
  };
  type Tables = {
    offered: Array<[string, string]>;
    rules: Server.RuleSet;
    tiers: Array<Server.TierRow>;
    loads: Array<Server.PaceRow>;
  };
  type TablesReading = {
    tables: Array<Server.TableReading>;
    left_out: Array<string>;
    encoding: string | null;
    places: Array<string>;
    existing: Array<string>;
  };
  type Tactics = {
    walk: number;
    run: number;
    combat: number;
    climb: number;
    swim: number;
    bands: Record<string, number>;
    fall_metres: number;
    fall_die: number;
    drowning_die: number;
    through_enemy: number;
  };
  type TargetRoll = {
    statistic?: string;
    target?: number;
    terrain?: Record<string, number>;
    dice?: string;
    succeeds?: "at or over" | "at or under" | "over" | "under";
  };
  type Terrain = {
    hours?: number;
    speed?: number;
    cost?: number;
    dc: number;
    sight: number;
    elevation: number;
    symbol: "desert" | "forest" | "hills" | "mountains" | "plains" | "swamp" | "tundra" | "water";
    colour?: string;
    boat_only?: boolean;
    vantage?: boolean;
  };
  type TerrainQuestion = {
    asks: "terrain";
    text: string;
    source: string;
  };
  type Tier = {
    metres: number;
    mode?: "combat" | "run" | "walk";
    careful_minutes?: number;
  };
  type TierRow = {
    tier: string;
    metres: number;
    leagues: number | null;
    mode: "combat" | "run" | "walk" | null;
  };
  type Tile = {
    hex: Server.Hex;
    stamp: string;
    webp: string;
  };
  type Timeline = {
    days: Array<number>;
    has_earlier: boolean;
    parties: Array<Server.Strand>;
  };
  type Token = {
    hex: Server.Hex;
    number: string;
    tier: string | null;
    point: Server.MapPoint;
  };
  type TokenView = {
    name: string;
    foe: boolean;
    number: number;
    at: [number, number];
    base: number;
    borne_by: string | null;
    mode: "combat" | "run" | "walk";
    footing: "climb" | "ground" | "swim";
    reach_m: number;
    rates: Record<string, number>;
    cannot_run: string | null;
    action_left: boolean;
    can_map: boolean;
    may_be_heard: boolean;
    surprised: boolean;
    drowning: boolean;
    down: boolean;
    hidden: boolean;
    known_as: string;
    corpus: number;
    vitality: number | null;
    corpus_score: number | null;
    course: Server.Course | null;
    range: Server.ViewsRange | null;
  };
  type Tracking = {
    hours_a_point: number;
    lasts_hours: number;
    road: number;
    dark: number;
    weather: Record<string, number>;
    kmh: number;
    runs_hexes: string;
    sign_hours: string;
    hidden_hours: number;
  };
  type TrailReport = {
    number: number;
    what: string;
    through: Array<Server.Hex>;
    across: Array<Server.Hex>;
    start: string;
    end: string;
    began_s: number;
    dc: number | null;
    notes: string;
    by_hand: boolean;
  };
  type Travel = {
    type: "travel";
    to: string | Server.Hex;
    push: boolean;
    off_road: boolean;
    careful: boolean;
    mode: "combat" | "run" | "walk" | null;
  };
  type TrueLand = {
    terrains: Record<string, Server.Look>;
    legend: Array<[number, Server.Source]>;
    ground: Array<[[number, number], string]>;
    painted: Array<[Server.Hex, number]>;
    ways: Array<[Server.Hex, Server.Ways]>;
    labels: Array<[Server.Hex, Server.Label]>;
    key: Array<[Server.Hex, Server.KeyedHex]>;
    detail: Array<[[number, number, number], Server.DetailPatch]>;
    finds: Array<[Server.Hex, Server.KeyedHex]>;
    others: Array<[string, Server.Hex]>;
    backdrop: Server.Backdrop | null;
  };
  type Turning = {
    day: number;
    season: string;
  };
  type Unlit = {
    speed: number;
    extra_hours: number;
    dc: number;
  };
  type ViewsRange = {
    to: string;
    metres: number;
    band: string;
  };
  type VisitReport = {
    day: number;
    time: string;
    elapsed_s: number;
    left_day: number | null;
    left_time: string | null;
    stayed_s: number | null;
    believed: string | null;
    happened: Array<string>;
    party?: string;
  };
  type WardenMark = {
    message?: string;
    reveals?: Array<Server.Hex>;
    cache?: string;
    notes?: string;
    own?: boolean;
    party?: number;
    since?: number;
  };
  type WatchReport = {
    ahead: number;
    day: number;
    watch: number;
    time: string;
    weather: string;
  };
  type WayRound = {
    hexes: Array<Server.Hex>;
    extra_s: number;
  };
  type Ways = [roads: number, rivers: number];
  type Weather = {
    speed: number;
    extra_hours: number;
    dc: number;
    sight?: number;
  };
  type WeatherNow = {
    name: string;
    numbers: Server.Weather;
    typed: boolean;
  };
  type Weight = {
    unit: string;
    units: string;
    slot: number;
    rider?: number;
    supplies?: Record<string, number>;
  };
  type When = {
    elapsed_s: number;
    day: number;
    time: string;
  };
  type Withheld = {
    names: Array<string>;
    place: string;
    text: string;
    tell: boolean;
  };
}

declare namespace Given {
  type Orders = {
    "accept-terrain": Given.AcceptTerrain;
    "add-faction": Given.AddFaction;
    "add-foes": Given.AddFoes;
    "add-item": Given.AddItem;
    "add-items": Given.AddItems;
    "add-mark": Given.AddMark;
    "add-member": Given.AddMember;
    "add-place": Given.AddPlace;
    "add-to-roster": Given.AddToRoster;
    "assign-terrain": Given.AssignTerrain;
    "buy-mount": Given.BuyMount;
    "call-off": Given.CallOff;
    "camp": Given.Camp;
    "carry-member": Given.CarryMember;
    "catch-up": Given.CatchUp;
    "chance-hazard": Given.ChanceHazard;
    "chart": Given.Chart;
    "check-encounters": Given.CheckEncounters;
    "choose-guide": Given.ChooseGuide;
    "claim-territory": Given.ClaimTerritory;
    "collect-cache": Given.CollectCache;
    "collect-member": Given.CollectMember;
    "collect-mounts": Given.CollectMounts;
    "correct-line": Given.CorrectLine;
    "cross-safely": Given.CrossSafely;
    "declare": Given.Declare;
    "declare-check": Given.DeclareCheck;
    "declare-condition": Given.DeclareCondition;
    "declare-found": Given.DeclareFound;
    "declare-lost": Given.DeclareLost;
    "declare-statistic": Given.DeclareStatistic;
    "define-terrain": Given.DefineTerrain;
    "disband": Given.Disband;
    "dismiss-encounter": Given.DismissEncounter;
    "drop-item": Given.DropItem;
    "drop-reminder": Given.DropReminder;
    "edit-calendar": Given.EditCalendar;
    "edit-faction": Given.EditFaction;
    "edit-foes": Given.EditFoes;
    "edit-mark": Given.EditMark;
    "edit-member": Given.EditMember;
    "edit-mount": Given.EditMount;
    "edit-place": Given.EditPlace;
    "edit-trail": Given.EditTrail;
    "end-encounter": Given.EndEncounter;
    "end-evening": Given.EndEvening;
    "erase": Given.Erase;
    "erase-way": Given.EraseWay;
    "explore": Given.Explore;
    "fall": Given.Fall;
    "fill": Given.Fill;
    "fit-picture": Given.FitPicture;
    "follow-trail": Given.FollowTrail;
    "forage": Given.Forage;
    "give-item": Given.GiveItem;
    "give-map": Given.GiveMap;
    "give-place": Given.GivePlace;
    "go-round": Given.GoRound;
    "grow": Given.Grow;
    "hide": Given.Hide;
    "hide-foes": Given.HideFoes;
    "hide-items": Given.HideItems;
    "hide-place": Given.HidePlace;
    "hitch": Given.Hitch;
    "hold-breath": Given.HoldBreath;
    "hurt": Given.Hurt;
    "join-evening": Given.JoinEvening;
    "join-party": Given.JoinParty;
    "journey": Given.Journey;
    "keep-encounter": Given.KeepEncounter;
    "keep-find": Given.KeepFind;
    "keep-home": Given.KeepHome;
    "keep-roll": Given.KeepRoll;
    "lay-trail": Given.LayTrail;
    "lay-way": Given.LayWay;
    "leave-cache": Given.LeaveCache;
    "leave-mark": Given.LeaveMark;
    "leave-member": Given.LeaveMember;
    "leave-mounts": Given.LeaveMounts;
    "lighten": Given.Lighten;
    "load-calendar": Given.LoadCalendar;
    "merge": Given.Merge;
    "mislead": Given.Mislead;
    "move-find": Given.MoveFind;
    "move-load": Given.MoveLoad;
    "move-through": Given.MoveThrough;
    "name-evening": Given.NameEvening;
    "new-party": Given.NewParty;
    "open-encounter": Given.OpenEncounter;
    "overrule-weather": Given.OverruleWeather;
    "paint": Given.Paint;
    "place-cache": Given.PlaceCache;
    "place-party": Given.PlaceParty;
    "place-tokens": Given.PlaceTokens;
    "play-rounds": Given.PlayRounds;
    "reckon-pace": Given.ReckonPace;
    "remind": Given.Remind;
    "remove-caches": Given.RemoveCaches;
    "remove-faction": Given.RemoveFaction;
    "remove-find": Given.RemoveFind;
    "remove-foes": Given.RemoveFoes;
    "remove-item": Given.RemoveItem;
    "remove-line": Given.RemoveLine;
    "remove-mark": Given.RemoveMark;
    "remove-member": Given.RemoveMember;
    "remove-place": Given.RemovePlace;
    "remove-rule": Given.RemoveRule;
    "remove-table": Given.RemoveTable;
    "remove-terrain": Given.RemoveTerrain;
    "remove-trail": Given.RemoveTrail;
    "rename-party": Given.RenameParty;
    "reorient": Given.Reorient;
    "replace-members": Given.ReplaceMembers;
    "reroll-find": Given.RerollFind;
    "reroll-hex": Given.RerollHex;
    "reset-rules": Given.ResetRules;
    "restagger": Given.Restagger;
    "restore-rule": Given.RestoreRule;
    "retire": Given.Retire;
    "reveal": Given.Reveal;
    "reveal-foes": Given.RevealFoes;
    "reveal-place": Given.RevealPlace;
    "ride": Given.Ride;
    "roll-encounter": Given.RollEncounter;
    "roll-in-notes": Given.RollInNotes;
    "roll-weather": Given.RollWeather;
    "sell-mount": Given.SellMount;
    "set-camp-routine": Given.SetCampRoutine;
    "set-date": Given.SetDate;
    "set-find-table": Given.SetFindTable;
    "set-flag": Given.SetFlag;
    "set-gait": Given.SetGait;
    "set-handout": Given.SetHandout;
    "set-home": Given.SetHome;
    "set-label": Given.SetLabel;
    "set-notes": Given.SetNotes;
    "set-out": Given.SetOut;
    "set-parts": Given.SetParts;
    "set-picture": Given.SetPicture;
    "set-rules": Given.SetRules;
    "set-stealth": Given.SetStealth;
    "set-supplies": Given.SetSupplies;
    "set-tables": Given.SetTables;
    "set-weather": Given.SetWeather;
    "share-maps": Given.ShareMaps;
    "share-out": Given.ShareOut;
    "show-encounter": Given.ShowEncounter;
    "show-handout": Given.ShowHandout;
    "show-players": Given.ShowPlayers;
    "slip-past": Given.SlipPast;
    "split-party": Given.SplitParty;
    "start-encounter": Given.StartEncounter;
    "start-evening": Given.StartEvening;
    "stay-home": Given.StayHome;
    "take-along": Given.TakeAlong;
    "take-item": Given.TakeItem;
    "track-party": Given.TrackParty;
    "travel": Given.Travel;
    "undertake": Given.Undertake;
    "use-rules": Given.UseRules;
    "wait": Given.Wait;
    "write": Given.Write;
    "zoom": Given.Zoom;
  };
  type Order = Orders[keyof Orders];
  type AcceptTerrain = {
    type: "accept-terrain";
    proposed: Record<string, ReadonlyArray<string | Given.Hex>>;
  };
  type AddFaction = {
    type: "add-faction";
    name: string;
    colour?: string | null;
    notes?: string;
  };
  type AddFoes = {
    type: "add-foes";
    foes?: ReadonlyArray<Given.Foes>;
    distance?: string;
    bearing?: string;
    apart?: boolean;
    foes_mode?: "combat" | "run" | "walk";
    party_surprised?: boolean;
    foes_surprised?: boolean;
  };
  type AddItem = {
    type: "add-item";
    holder: string;
    item: string;
    count?: number;
    slots?: number;
  };
  type AddItems = {
    type: "add-items";
    holder: string;
    items: string;
  };
  type AddMark = {
    type: "add-mark";
    hex: string | Given.Hex;
    message?: string;
    reveals?: ReadonlyArray<string | Given.Hex>;
    cache?: string;
    notes?: string;
  };
  type AddMember = {
    type: "add-member";
    member: Given.Member;
  };
  type AddPlace = {
    type: "add-place";
    hex: string | Given.Hex;
    name: string;
    symbol?: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village";
    found?: "entering" | "exploring" | "landmark";
    text?: string;
    notes?: string;
    dc?: number;
    lies_in?: string;
  };
  type AddToRoster = {
    type: "add-to-roster";
    members: ReadonlyArray<Given.Member>;
    day?: number | null;
  };
  type Addition = {
    hex: string | Given.Hex;
    places?: ReadonlyArray<Given.Place>;
    note?: string;
    label?: Given.Label | null;
    roads?: ReadonlyArray<string | Given.Hex>;
    rivers?: ReadonlyArray<string | Given.Hex>;
  };
  type Anchor = {
    hex: Given.Hex;
    x: number;
    y: number;
  };
  type AnswerSent = {
    rolls?: ReadonlyArray<number | string>;
    terrain?: string | null;
    id?: string | null;
    revision?: number | null;
  };
  type AssignTerrain = {
    type: "assign-terrain";
    terrains: Record<string, string>;
  };
  type BuyMount = {
    type: "buy-mount";
    kind: string;
    name?: string | null;
    rider?: string | ReadonlyArray<string> | null;
  };
  type Calendar = {
    opens: Given.Opening;
    months: ReadonlyArray<Given.Month>;
    seasons: Record<string, Given.Season>;
    weekdays?: ReadonlyArray<string>;
    moons?: ReadonlyArray<Given.Moon>;
    leap_years?: Given.LeapYears | null;
    era?: string;
  };
  type CallOff = {
    type: "call-off";
  };
  type Camp = {
    type: "camp";
    hours?: number | string | null;
  };
  type CampaignToOpen = {
    path: string;
  };
  type CarryMember = {
    type: "carry-member";
    name: string;
    by?: ReadonlyArray<string>;
  };
  type CatchUp = {
    type: "catch-up";
    parties?: ReadonlyArray<string>;
    until?: string | null;
  };
  type Centre = {
    hex: string | Given.Hex;
    x: number;
    y: number;
  };
  type ChanceHazard = {
    type: "chance-hazard";
    feat?: "climb" | "swim" | "wade" | null;
    against?: number | null;
    metres?: number | string | null;
  };
  type Chart = {
    type: "chart";
  };
  type CheckEncounters = {
    type: "check-encounters";
    every: "hex" | "watch";
  };
  type ChooseGuide = {
    type: "choose-guide";
    name: string;
  };
  type Chosen = {
    party: number;
  };
  type ClaimTerritory = {
    type: "claim-territory";
    name: string;
    hexes: ReadonlyArray<string | Given.Hex>;
    release?: boolean;
  };
  type CollectCache = {
    type: "collect-cache";
    cache?: string | null;
  };
  type CollectMember = {
    type: "collect-member";
    name: string;
  };
  type CollectMounts = {
    type: "collect-mounts";
    names?: ReadonlyArray<string>;
  };
  type Condition = {
    modifier?: number;
    speed?: number | string;
    ends?: "idle day" | "never" | "rest";
  };
  type Consequence = {
    says?: string;
    stops?: boolean;
    encounter?: boolean;
    gives?: string | null;
    finds?: string | null;
    amount?: string;
  };
  type Corners = {
    left: number;
    top: number;
    right: number;
    bottom: number;
  };
  type CorrectLine = {
    type: "correct-line";
    line?: number | null;
    text?: string | null;
    player?: boolean | null;
  };
  type CrossSafely = {
    type: "cross-safely";
  };
  type Declare = {
    type: "declare";
    who: ReadonlyArray<string>;
    mode?: "combat" | "run" | "walk" | null;
    toward?: string | null;
    away?: string | null;
    to?: readonly [number | string, number | string] | null;
    hold?: boolean;
    footing?: "climb" | "ground" | "swim" | null;
    against?: number | null;
  };
  type DeclareCheck = {
    type: "declare-check";
    name: string;
    check: Given.Routine;
    replacing?: string | null;
  };
  type DeclareCondition = {
    type: "declare-condition";
    name: string;
    condition: Given.Condition;
    replacing?: string | null;
  };
  type DeclareFound = {
    type: "declare-found";
  };
  type DeclareLost = {
    type: "declare-lost";
    believing?: string | Given.Hex | null;
  };
  type DeclareStatistic = {
    type: "declare-statistic";
    name: string;
    kind?: "modifier" | "score";
    replacing?: string | null;
  };
  type DefineTerrain = {
    type: "define-terrain";
    name: string;
    like?: string | null;
    hours?: number | string | null;
    speed?: number | string | null;
    dc?: number | null;
    sight?: number | null;
    elevation?: number | null;
    symbol?: "desert" | "forest" | "hills" | "mountains" | "plains" | "swamp" | "tundra" | "water" | null;
    colour?: string | null;
    boat_only?: boolean | null;
    vantage?: boolean | null;
    cost?: number | string | null;
  };
  type Disband = {
    type: "disband";
  };
  type DismissEncounter = {
    type: "dismiss-encounter";
  };
  type DropItem = {
    type: "drop-item";
    holder: string;
    item: string;
    count?: number | null;
    slots?: number | null;
  };
  type DropReminder = {
    type: "drop-reminder";
    number: number;
  };
  type EditCalendar = {
    type: "edit-calendar";
    lists: Given.Lists;
  };
  type EditFaction = {
    type: "edit-faction";
    name: string;
    new_name?: string | null;
    colour?: string | null;
    notes?: string | null;
    revealed?: boolean | null;
  };
  type EditFoes = {
    type: "edit-foes";
    name: string;
    number?: number | null;
    base?: number | null;
    corpus?: number | null;
    vitality?: number | null;
    corpus_score?: number | null;
  };
  type EditMark = {
    type: "edit-mark";
    hex: string | Given.Hex;
    number?: number;
    message?: string | null;
    reveals?: ReadonlyArray<string | Given.Hex> | null;
    cache?: string | null;
    notes?: string | null;
  };
  type EditMember = {
    type: "edit-member";
    name: string;
    new_name?: string | null;
    slots?: number | null;
    filled?: number | null;
    corpus?: number | null;
    constitution?: number | null;
    survival?: number | null;
    cartography?: number | null;
    traits?: ReadonlyArray<"guide" | "navigator" | "ranger" | "warden"> | null;
    vitality?: number | null;
    corpus_score?: number | null;
    fatigue?: number | null;
    exhaustion?: number | null;
    max_vitality?: number | null;
    travels_light?: boolean | null;
    statistics?: Record<string, number> | null;
    conditions?: Record<string, number> | null;
    speed?: number | null;
  };
  type EditMount = {
    type: "edit-mount";
    name: string;
    new_name?: string | null;
    filled?: number | null;
    fatigue?: number | null;
  };
  type EditPlace = {
    type: "edit-place";
    hex: string | Given.Hex;
    place: string | number;
    name?: string | null;
    symbol?: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village" | null;
    found?: "entering" | "exploring" | "landmark" | null;
    text?: string | null;
    notes?: string | null;
    tell?: boolean;
    dc?: number | null;
    lies_in?: string | null;
  };
  type EditTrail = {
    type: "edit-trail";
    number: number;
    what?: string | null;
    dc?: number | null;
    ground_dc?: boolean;
    notes?: string | null;
  };
  type EditedNote = {
    page: Given.Page;
    exported: Given.Prints;
    foreign?: boolean;
  };
  type EndEncounter = {
    type: "end-encounter";
  };
  type EndEvening = {
    type: "end-evening";
  };
  type Erase = {
    type: "erase";
    hexes: ReadonlyArray<string | Given.Hex>;
  };
  type EraseWay = {
    type: "erase-way";
    kind: "river" | "road";
    through: ReadonlyArray<string | Given.Hex>;
  };
  type Explore = {
    type: "explore";
    push?: boolean;
    marks?: boolean;
  };
  type Fall = {
    type: "fall";
    who: ReadonlyArray<string>;
    metres: number | string;
  };
  type Fill = {
    type: "fill";
    hex: string | Given.Hex;
    terrain: string;
  };
  type FitPicture = {
    type: "fit-picture";
    first: Given.Centre;
    second: Given.Centre;
    whose?: "gm" | "players";
  };
  type Fitting = {
    first: Given.Centre;
    second: Given.Centre;
    layout?: "flat-even" | "flat-odd" | "pointy-even" | "pointy-odd";
  };
  type Foes = {
    name: string;
    number?: number;
    base?: number;
    hidden?: boolean;
    corpus?: number;
    vitality?: number | null;
    corpus_score?: number;
  };
  type FollowTrail = {
    type: "follow-trail";
    trail?: string | number | null;
    back?: boolean;
    push?: boolean;
    careful?: boolean;
  };
  type Following = {
    link: number;
    screen: string;
    parties: ReadonlyArray<string>;
  };
  type Forage = {
    type: "forage";
    search?: string;
    who?: ReadonlyArray<string>;
  };
  type ForecastAsked = {
    order: Given.Journey;
    trials?: number;
    deadline?: number | null;
    changes?: ReadonlyArray<"guide" | "horses" | "packs" | "push" | "roads" | "route"> | null;
  };
  type GiveItem = {
    type: "give-item";
    holder: string;
    item: string;
    taker: string;
    count?: number | null;
    slots?: number | null;
  };
  type GiveMap = {
    type: "give-map";
    hexes: ReadonlyArray<string | Given.Hex>;
    title?: string | null;
    shows?: "entering" | "exploring" | "landmark";
    wrong?: number;
  };
  type GivePlace = {
    type: "give-place";
    place: string | number;
    hex?: string | Given.Hex | null;
  };
  type GoRound = {
    type: "go-round";
  };
  type Grow = {
    type: "grow";
    north?: number;
    east?: number;
    south?: number;
    west?: number;
    terrain?: string | null;
  };
  type Hex = readonly [q: number, r: number, depth?: number];
  type Hide = {
    type: "hide";
    hexes: ReadonlyArray<string | Given.Hex>;
  };
  type HideFoes = {
    type: "hide-foes";
    who: ReadonlyArray<string>;
  };
  type HideItems = {
    type: "hide-items";
    hex: string | Given.Hex;
    items: string;
  };
  type HidePlace = {
    type: "hide-place";
    hex: string | Given.Hex;
    place: string;
  };
  type Hitch = {
    type: "hitch";
    name: string;
    vehicle?: string | null;
  };
  type HoldBreath = {
    type: "hold-breath";
    who: ReadonlyArray<string>;
    against: number;
  };
  type Hurt = {
    type: "hurt";
    who: ReadonlyArray<string>;
    damage: string;
  };
  type Item = {
    name: string;
    count?: number;
    slots?: number;
    per_slot?: number;
    empty?: number;
  };
  type JoinEvening = {
    type: "join-evening";
    evening?: number | null;
  };
  type JoinParty = {
    type: "join-party";
    name: string;
    into?: string | null;
  };
  type Journey = {
    type: "journey";
    to: string | Given.Hex;
    push?: boolean;
    off_road?: boolean;
    careful?: boolean;
    mode?: "combat" | "run" | "walk" | null;
    camp?: boolean;
    by?: "safety" | "time";
    via?: ReadonlyArray<string | Given.Hex>;
    avoid?: ReadonlyArray<string | Given.Hex>;
    player?: boolean;
    stop_at_keys?: boolean;
  };
  type KeepEncounter = {
    type: "keep-encounter";
    told?: string | null;
  };
  type KeepFind = {
    type: "keep-find";
    hex: string | Given.Hex;
    find?: string | null;
  };
  type KeepHome = {
    type: "keep-home";
    name: string;
    day?: number | null;
  };
  type KeepRoll = {
    type: "keep-roll";
  };
  type Label = {
    text: string;
    secret?: boolean;
  };
  type LayTrail = {
    type: "lay-trail";
    what: string;
    through: ReadonlyArray<string | Given.Hex>;
    ago?: string;
    dc?: number | null;
    notes?: string;
  };
  type LayWay = {
    type: "lay-way";
    kind: "river" | "road";
    through: ReadonlyArray<string | Given.Hex>;
  };
  type LeapYears = {
    every?: number;
    including?: number;
    gregorian?: boolean;
  };
  type LeaveCache = {
    type: "leave-cache";
    stock: Record<string, number>;
  };
  type LeaveMark = {
    type: "leave-mark";
    message?: string;
    reveals?: ReadonlyArray<string | Given.Hex>;
    cache?: string;
  };
  type LeaveMember = {
    type: "leave-member";
    name: string;
  };
  type LeaveMounts = {
    type: "leave-mounts";
    names?: ReadonlyArray<string>;
  };
  type Lighten = {
    type: "lighten";
  };
  type Lists = {
    months?: string | null;
    weekdays?: string | null;
    seasons?: string | null;
    moons?: string | null;
    years?: string | null;
  };
  type LoadCalendar = {
    type: "load-calendar";
    calendar: Given.Calendar;
    reminders?: ReadonlyArray<Given.Remind>;
  };
  type MapWanted = {
    name: string;
    tilesets?: ReadonlyArray<string>;
    layout?: "flat-even" | "flat-odd" | "pointy-even" | "pointy-odd" | null;
    numbering?: "column-first" | "row-first" | null;
    encoding?: string | null;
    area?: readonly [number, number, number, number] | null;
    hex_width?: number | null;
    rules_metres?: number | null;
    terrains?: ReadonlyArray<string>;
  };
  type Marking = {
    read: boolean;
    hexes?: ReadonlyArray<string | Given.Hex> | null;
  };
  type Member = {
    name: string;
    slots?: number;
    filled?: number;
    corpus?: number;
    constitution?: number;
    survival?: number;
    cartography?: number;
    traits?: ReadonlyArray<"guide" | "navigator" | "ranger" | "warden">;
    vitality?: number;
    corpus_score?: number;
    fatigue?: number;
    exhaustion?: number;
    privation?: number;
    items?: ReadonlyArray<Given.Item>;
    rides?: string | null;
    max_vitality?: number;
    travels_light?: boolean;
    borne_by?: ReadonlyArray<Given.Share>;
    watch?: number;
    statistics?: Record<string, number>;
    conditions?: Record<string, number>;
    speed?: number;
  };
  type Merge = {
    type: "merge";
    sheet: string;
    additions: ReadonlyArray<Given.Addition>;
    keep?: "both" | "map" | "sheet";
    choices?: Record<string, "both" | "map" | "sheet">;
    edited?: ReadonlyArray<Given.EditedNote>;
  };
  type Mislead = {
    type: "mislead";
    hexes: ReadonlyArray<string | Given.Hex>;
    terrain?: string | null;
    road?: boolean;
    place?: string | null;
    symbol?: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village";
    found?: "entering" | "exploring" | "landmark";
  };
  type Month = {
    name: string;
    days: number;
    season: string;
    leap_days?: number | null;
    outside_week?: boolean;
    first_weekday?: number | null;
    then?: ReadonlyArray<Given.Turning>;
  };
  type Moon = {
    name: string;
    days: number | string;
    full_on?: number;
  };
  type MoveFind = {
    type: "move-find";
    hex: string | Given.Hex;
    to: string | Given.Hex;
    find?: string | null;
  };
  type MoveLoad = {
    type: "move-load";
    giver: string;
    taker: string;
    slots?: number;
  };
  type MoveSent = {
    holder: string;
    item: string;
    taker: string | null;
    count?: number | null;
    slots?: number | null;
  };
  type MoveThrough = {
    type: "move-through";
    name: string;
    through: string;
  };
  type NameEvening = {
    type: "name-evening";
    title: string;
    evening?: number | null;
  };
  type Named = {
    name: string;
  };
  type NewCampaign = {
    name: string;
    draft: string;
    rules?: string;
    own_rules?: string | null;
    party?: ReadonlyArray<Given.Member> | null;
    start?: Given.Hex | null;
    tier?: string | null;
    terrain?: Record<string, string>;
    parts?: ReadonlyArray<string>;
  };
  type NewParty = {
    type: "new-party";
    name: string;
    members: ReadonlyArray<Given.Member>;
    start?: string | Given.Hex | null;
    day?: number | null;
    time?: string | null;
  };
  type OpenEncounter = {
    type: "open-encounter";
    told?: string | null;
  };
  type Opening = {
    year: number;
    month: number;
    day: number;
    weekday?: number;
  };
  type OrderSent = {
    order: Given.Order;
    rolls?: ReadonlyArray<number | string>;
    asks?: "dice" | "nothing" | "terrain";
    party?: number | null;
    id?: string | null;
    revision?: number | null;
  };
  type OverruleWeather = {
    type: "overrule-weather";
    name: string;
    ahead?: number;
    watches?: number;
  };
  type Page = {
    hex: Given.Hex;
    terrain?: string;
    label?: Given.Label | null;
    ways?: Given.Ways;
    note?: string;
    places?: ReadonlyArray<Given.Place>;
  };
  type Paint = {
    type: "paint";
    hexes: ReadonlyArray<string | Given.Hex>;
    terrain: string;
  };
  type Pasted = {
    name: string;
    text: string;
  };
  type Picture = {
    name: string;
    digest: string;
    width: number;
    height: number;
    anchors: readonly [Given.Anchor, Given.Anchor];
  };
  type PinSent = {
    hex: Given.Hex;
    text: string;
    formerly?: string;
    who?: string;
  };
  type PinsPutBack = {
    numbers?: ReadonlyArray<number>;
  };
  type Place = {
    name: string;
    symbol?: "barrow" | "bridge" | "cache" | "camp" | "campsite" | "castle" | "cave" | "city" | "cliff" | "forage" | "ford" | "harbour" | "hazard" | "inn" | "lair" | "mark" | "mine" | "mire" | "ruin" | "shrine" | "site" | "spring" | "stones" | "tower" | "town" | "trail" | "tree" | "village";
    found?: "entering" | "exploring" | "landmark";
    text?: string;
    notes?: string;
    dc?: number;
    handout?: string;
  };
  type PlaceCache = {
    type: "place-cache";
    hex: string | Given.Hex;
    stock: Record<string, number>;
  };
  type PlaceParty = {
    type: "place-party";
    hex: string | Given.Hex;
    unawares?: boolean;
  };
  type PlaceTokens = {
    type: "place-tokens";
    who: ReadonlyArray<string>;
    at?: readonly [number | string, number | string] | null;
    beside?: string | null;
    metres?: number | string;
    bearing?: string;
  };
  type PlayRounds = {
    type: "play-rounds";
    rounds?: number | null;
    stop?: "band" | "chase" | "never";
  };
  type PointSent = {
    hex: Given.Hex | null;
    who?: string;
  };
  type Prints = readonly [terrain?: string, label?: string, ways?: Given.Ways, note?: string, places?: ReadonlyArray<readonly [string, string, string, string, string]>];
  type ProposalSent = {
    to: Given.Hex | null;
    by?: "safety" | "time";
    via?: ReadonlyArray<Given.Hex>;
    avoid?: ReadonlyArray<Given.Hex>;
  };
  type PublicWay = {
    public_address: string;
    player_port: number;
  };
  type ReckonPace = {
    type: "reckon-pace";
    reckoning: "activities" | "gait" | "hours" | "load" | "miles" | "points";
    speed_from?: "coins" | "pounds" | "sheet" | "slots";
  };
  type Recovering = {
    path: string;
    backup: string;
  };
  type Region = {
    columns: number;
    rows: number;
    seed: number;
    climate?: string;
    layout?: "flat-even" | "flat-odd" | "pointy-even" | "pointy-odd";
  };
  type Remind = {
    type: "remind";
    text: string;
    after?: string | null;
    on?: string | null;
    time?: string | null;
    every?: string | null;
    own?: boolean | null;
  };
  type Removal = {
    number?: number | null;
    who?: string | null;
  };
  type RemoveCaches = {
    type: "remove-caches";
    hex: string | Given.Hex;
  };
  type RemoveFaction = {
    type: "remove-faction";
    name: string;
  };
  type RemoveFind = {
    type: "remove-find";
    hex: string | Given.Hex;
    find?: string | null;
  };
  type RemoveFoes = {
    type: "remove-foes";
    who: ReadonlyArray<string>;
  };
  type RemoveItem = {
    type: "remove-item";
    holder: string;
    item: string;
    count?: number | null;
    slots?: number | null;
  };
  type RemoveLine = {
    type: "remove-line";
    line?: number | null;
  };
  type RemoveMark = {
    type: "remove-mark";
    hex: string | Given.Hex;
    number?: number;
  };
  type RemoveMember = {
    type: "remove-member";
    name: string;
  };
  type RemovePlace = {
    type: "remove-place";
    hex: string | Given.Hex;
    place: string | number;
    tell?: boolean;
  };
  type RemoveRule = {
    type: "remove-rule";
    part: "checks" | "conditions" | "navigation" | "statistics";
    name: string;
  };
  type RemoveTable = {
    type: "remove-table";
    name: string;
  };
  type RemoveTerrain = {
    type: "remove-terrain";
    name: string;
  };
  type RemoveTrail = {
    type: "remove-trail";
    number: number;
  };
  type RenameParty = {
    type: "rename-party";
    new_name: string;
  };
  type Reorient = {
    type: "reorient";
    dc?: number | null;
    anywhere?: boolean;
  };
  type ReplaceMembers = {
    type: "replace-members";
    members: ReadonlyArray<Given.Member>;
    keeps?: ReadonlyArray<"exhaustion" | "fatigue" | "items" | "travels_light">;
  };
  type RerollFind = {
    type: "reroll-find";
    hex: string | Given.Hex;
    find?: string | null;
  };
  type RerollHex = {
    type: "reroll-hex";
    hex: string | Given.Hex;
  };
  type ResetRules = {
    type: "reset-rules";
    force?: boolean;
  };
  type Restagger = {
    type: "restagger";
    even: boolean;
  };
  type RestoreRule = {
    type: "restore-rule";
    part: "checks" | "conditions" | "navigation" | "statistics";
    name: string;
  };
  type RestoreSent = {
    point: number;
    id?: string | null;
    revision?: number | null;
  };
  type ResultBand = {
    up_to: number;
    says?: string;
    stops?: boolean;
    encounter?: boolean;
    gives?: string | null;
    finds?: string | null;
    amount?: string;
  };
  type Retire = {
    type: "retire";
    name: string;
  };
  type Reveal = {
    type: "reveal";
    hexes: ReadonlyArray<string | Given.Hex>;
  };
  type RevealFoes = {
    type: "reveal-foes";
    who: ReadonlyArray<string>;
    surprise?: boolean;
  };
  type RevealPlace = {
    type: "reveal-place";
    hex: string | Given.Hex;
    place: string | number;
  };
  type Ride = {
    type: "ride";
    name: string;
    mount?: string | null;
  };
  type RollEncounter = {
    type: "roll-encounter";
    table?: string | null;
  };
  type RollInNotes = {
    type: "roll-in-notes";
    hex: string | Given.Hex;
    which?: string | number | null;
    keep?: boolean;
  };
  type RollSent = {
    call: string;
    faces: ReadonlyArray<number>;
  };
  type RollWeather = {
    type: "roll-weather";
    climate?: string | null;
    changes?: "day" | "watch" | null;
  };
  type RouteAsked = {
    order: Given.Journey;
    brief?: boolean;
  };
  type Routine = {
    statistic?: string | null;
    target?: number;
    terrain?: Record<string, number>;
    dice?: string;
    succeeds?: "at or over" | "at or under" | "over" | "under";
    when: "day" | "hex" | "march" | "morning" | "watch";
    watches?: ReadonlyArray<number>;
    who?: "best" | "everyone" | "guide" | "party";
    secret?: boolean;
    needs?: "encounters" | "supplies" | null;
    success?: Given.Consequence | null;
    failure?: Given.Consequence | null;
    bands?: Record<string, Given.ResultBand>;
  };
  type SearchAsked = {
    order: Given.Journey;
    radius: number;
  };
  type Season = {
    dawn: number | string;
    dusk: number | string;
    harder?: number;
    pasture?: boolean;
    like?: string | null;
  };
  type Seating = {
    player: string;
    members: ReadonlyArray<string>;
  };
  type SellMount = {
    type: "sell-mount";
    name: string;
  };
  type Sent = {
    id?: string | null;
    revision?: number | null;
  };
  type SetCampRoutine = {
    type: "set-camp-routine";
    watches?: ReadonlyArray<ReadonlyArray<string>> | null;
    makes_camp?: boolean | null;
  };
  type SetDate = {
    type: "set-date";
    date: string;
  };
  type SetFindTable = {
    type: "set-find-table";
    terrain: string;
    text?: string;
  };
  type SetFlag = {
    type: "set-flag";
    hexes: ReadonlyArray<string | Given.Hex>;
    flag: "explored" | "familiar" | "mapped" | "marked" | "seen" | "visited";
    on?: boolean;
  };
  type SetGait = {
    type: "set-gait";
    gait: string;
  };
  type SetHandout = {
    type: "set-handout";
    hex: string | Given.Hex;
    place: string | number;
    handout?: string;
  };
  type SetHome = {
    type: "set-home";
    hex: string | Given.Hex;
  };
  type SetLabel = {
    type: "set-label";
    hex: string | Given.Hex;
    text?: string | null;
    secret?: boolean | null;
  };
  type SetNotes = {
    type: "set-notes";
    hex: string | Given.Hex;
    notes: string;
  };
  type SetOut = {
    type: "set-out";
    name: string;
    members: ReadonlyArray<string>;
    day?: number | null;
    time?: string | null;
  };
  type SetParts = {
    type: "set-parts";
    on?: ReadonlyArray<string>;
    off?: ReadonlyArray<string>;
  };
  type SetPicture = {
    type: "set-picture";
    picture?: Given.Picture | null;
    whose?: "gm" | "players";
  };
  type SetRules = {
    type: "set-rules";
    values: Record<string, string | null>;
  };
  type SetStealth = {
    type: "set-stealth";
    stealthy?: boolean;
  };
  type SetSupplies = {
    type: "set-supplies";
    stock: Record<string, number>;
  };
  type SetTables = {
    type: "set-tables";
    tables: Record<string, string>;
    names?: Record<string, string>;
  };
  type SetWeather = {
    type: "set-weather";
    name: string;
    numbers?: Given.Weather | null;
  };
  type Share = {
    bearer: string;
    slots: number;
  };
  type ShareMaps = {
    type: "share-maps";
    name: string;
    other?: string | null;
  };
  type ShareOut = {
    type: "share-out";
  };
  type Sharing = {
    on: boolean;
    address?: string | null;
  };
  type ShowEncounter = {
    type: "show-encounter";
  };
  type ShowHandout = {
    type: "show-handout";
    hex: string | Given.Hex;
    place: string | number;
  };
  type ShowPlayers = {
    type: "show-players";
    shown: "drawn" | "gm" | "players";
    warned?: boolean;
  };
  type SlipPast = {
    type: "slip-past";
  };
  type SplitParty = {
    type: "split-party";
    name: string;
    members: ReadonlyArray<string>;
  };
  type StartEncounter = {
    type: "start-encounter";
    foes?: ReadonlyArray<Given.Foes>;
    distance?: string;
    bearing?: string;
    apart?: boolean;
    foes_mode?: "combat" | "run" | "walk";
    party_surprised?: boolean;
    foes_surprised?: boolean;
    party_mode?: "combat" | "run" | "walk";
  };
  type StartEvening = {
    type: "start-evening";
    title?: string;
  };
  type StayHome = {
    type: "stay-home";
    members: ReadonlyArray<string>;
  };
  type Switch = {
    on: boolean;
  };
  type TakeAlong = {
    type: "take-along";
    members: ReadonlyArray<string>;
  };
  type TakeItem = {
    type: "take-item";
    holder: string | null;
    item: string;
    count?: number | null;
    slots?: number | null;
    cache?: string | null;
  };
  type TrackParty = {
    type: "track-party";
    who?: string;
    modifier?: number;
  };
  type Travel = {
    type: "travel";
    to: string | Given.Hex;
    push?: boolean;
    off_road?: boolean;
    careful?: boolean;
    mode?: "combat" | "run" | "walk" | null;
  };
  type Turning = {
    day: number;
    season: string;
  };
  type Undertake = {
    type: "undertake";
    activity: string;
    duration?: string | null;
    note?: string;
    who?: string | null;
    skill?: string | null;
    modifier?: number | null;
    dc?: number | null;
  };
  type UnpinSent = {
    number: number;
    who?: string;
  };
  type UseRules = {
    type: "use-rules";
    name: string;
    toml?: string | null;
    force?: boolean;
  };
  type Wait = {
    type: "wait";
    duration: string;
  };
  type Wanted = {
    held: ReadonlyArray<readonly [Given.Hex, string]>;
  };
  type Ways = readonly [roads?: number, rivers?: number];
  type Weather = {
    speed: number | string;
    extra_hours: number | string;
    dc: number;
    sight?: number | null;
  };
  type WhoseSeat = {
    player: string;
  };
  type Write = {
    type: "write";
    text: string;
    player?: boolean;
  };
  type Zoom = {
    type: "zoom";
    tier: string;
  };
}
