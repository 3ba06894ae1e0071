export { readBytes, readFile, readJson, wholeNumber } from "./input";
export { download, json } from "./responses";
export { bearerToken, campaignRoute, route } from "./route";
