// The build's last step: a words.txt that cannot be played is caught before it is deployed.
import { BUILT_LANGUAGE } from "./platform";
import { checkWords } from "./words";

try {
  checkWords("words.txt", BUILT_LANGUAGE);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
