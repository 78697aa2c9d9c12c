// These packages come without types.
declare module "events/events.js";
declare module "lodash";
declare module "path-browserify";
