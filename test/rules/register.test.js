import { expect, test } from "vitest";
import { readRegister } from "../../web/pages/class/read-register.ts";

const pupilsOf = ({ rows }) => rows.map(({ cells }) => cells);
const namesOf = (register) => pupilsOf(register).map(([name]) => name);

const FULL = ["Lucía Gómez", "Bo Li", "Cy O’Neil"];
const FIRST = ["Lucía", "Bo", "Cy"];

test.each([
  ["Lucía\nBo\nCy", FIRST],
  ["\ufeffLucía \r\n\r\n Bo\u200b\r\nCy\r\n", FIRST],
  ["1. Lucía\n2) Bo\n3 - Cy", FIRST],
  ["1 Lucía Gómez\n2 Bo Li\n3 Cy O’Neil", FULL],
  ["• Lucía\n• Bo\n• Cy", FIRST],
  ["Class 4B:\nLucía\nBo\nCy", FIRST],
  ["Name\nLucía\nBo\nCy", FIRST],
  ["Lucía, Bo, Cy", FIRST],
  ["1\tLucía\n2\tBo\n3\tCy", FIRST],
  ["Lucía\tGómez\nBo\tLi\nCy\tO’Neil", FULL],
  ["1\tLucía\tGómez\tF\t3/4/2018\n2\tBo\tLi\tM\t5/6/2018\n3\tCy\tO’Neil\tM\t7/8/2018", FULL],
  ["Lucía Gómez\tOak\tl@x.test\nBo Li\tOak\tb@x.test\nCy O’Neil\tOak\tc@x.test", FULL],
  ["Register 4B\n\nSurname,Forename,Reg\nGómez,Lucía,4B\nLi,Bo,4B\nO’Neil,Cy,4B", FULL],
  ['No.;Student name;Parent\n1;"Lucía Gómez";Ana\n2;Bo Li;Wei\n;;\n3;Cy O’Neil;Pat', FULL],
  ["Name\tVorname\nGómez\tLucía\nLi\tBo\nO’Neil\tCy", FULL],
  ["Ann, Bo, Cy\nDi, Ed, Flo", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]],
  ["Mia\nMia\nMia 2", ["Mia", "Mia", "Mia 2"]],
  ["1. Ann\t3. Cy\n2. Bo\t4. Di", ["Ann", "Bo", "Cy", "Di"]],
  ["1 Lucía Gómez 01/02/2017 F\n2 Bo Li 3.4.2017 M\n3 Cy O’Neil 2017-05-06 M", FULL],
  ["Lucía Gómez <l@x.test>; Bo Li <b@x.test>; Cy O’Neil <c@x.test>", FULL],
  ['Name,Year\n"Gómez, Lucía",4\n"Li, Bo",4\n"O’Neil, Cy",4', FULL],
  ["Lucía\nBo\nCy\nTotal: 3", FIRST],
  ["Year 5 Otters\n\nLucía\nBo\nCy", FIRST],
  ["Klasse 3a\nLucía\nBo\nCy", FIRST],
  ["5-А\nLucía\nBo\nCy", FIRST],
  ["Klas Berg\nAd\nMia 2\nMia", ["Klas Berg", "Ad", "Mia 2", "Mia"]],
  ["7) Lucía\n8. Bo\n9 Cy", FIRST],
  ["Lucía Gómez\tGirl\nBo Li\tBoy\nCy O’Neil\tBoy", FULL],
  ["Parent name,Name of child\nAna,Lucía\nWei,Bo\nPat,Cy", FIRST],
  ["Surname,First name,Quiz\nPoints,,10\nGómez,Lucía,9\nLi,Bo,\nO’Neil,Cy,4\nAverage,,6", FULL],
  ["Achternaam;Tussenvoegsel;Voornaam\nDijk;van;Noor\nSmit;;Tim", ["Noor van Dijk", "Tim Smit"]],
  ...[
    "Apellidos;Nombre",
    "Nom de famille;Prénom",
    "Cognome;Nome",
    "Sobrenome;Nome",
    "Nazwisko;Imię",
    "Efternamn;Förnamn",
    "Soyad;Ad",
    "SOYADI;ADI",
    "Фамилия;Имя",
    "Прізвище;Ім’я",
    "ΕΠΩΝΥΜΟ;ΟΝΟΜΑ",
  ].map((header) => [`${header}\nGómez;Lucía\nLi;Bo\nO’Neil;Cy`, FULL]),
  ...[
    "Nombre y apellidos",
    "Nom de l’élève",
    "Nome da aluno",
    "Naam leerling",
    "Imię i nazwisko",
    "Adı Soyadı",
    "ФИО",
    "ПІБ учня",
    "Ονοματεπώνυμο",
  ].map((header) => [`${header}\n${FULL.join("\n")}`, FULL]),
  ...["Pupil A\nPupil B", "Student 1\nStudent 2", "Bo\nChristian\nAdi\nGiven"].map((text) => [
    text,
    text.split("\n"),
  ]),
  ["Name\nBo (Year 3)\nCy (Year 4)\nData", ["Bo (Year 3)", "Cy (Year 4)", "Data"]],
  ["Bo Year 3\nCy Year 4", ["Bo Year 3", "Cy Year 4"]],
  ["Klas Berg 2015-03-04\nBo Li\nChristian Last", ["Klas Berg", "Bo Li", "Christian Last"]],
  ["Amy,Child\nBo,Li", ["Amy Child", "Bo Li"]],
  ["Student,Given name,Family name\n1001,Bo,Li", ["Bo Li"]],
  ["familyName,givenName\nLi,Bo", ["Bo Li"]],
  ["StudentName,DOB\nBo Li,3/4/2018", ["Bo Li"]],
  ["Name;Age\nLucía;7\nName;Age\nBo;7\nCy;8\nTeacher: Mrs Lee;", FIRST],
  ["Primer apellido;Segundo apellido;Nombre\nGómez;Ruiz;Lucía", ["Lucía Gómez"]],
  ["Name\tName\nLucía\tBo\nCy\t", FIRST],
  ["Girls\nLucía\nBoys\nBo\nPage 1 of 2\nCy", FIRST],
  ["Elm Road School\nClass 4B - Mrs Li\nGómez, Lucía\nLi, Bo\nO’Neil, Cy", FULL],
  ["Legal Forename,Preferred Forename\nCyril,Cy", ["Cy"]],
  ["", []],
])("%j is read as its names", (text, names) => {
  expect(namesOf(readRegister(text))).toEqual(names);
});

test.each([
  [undefined, "Bo Li|Ann Kay"],
  [["given", "family"], "Li Bo|Kay Ann"],
  [["given", "nothing"], "Li|Kay"],
  [["nothing", "given"], "Bo|Ann"],
  [["more", "more"], "Li|Bo|Kay|Ann"],
])("columns with no header can be read as %j", (roles, names) => {
  expect(namesOf(readRegister("Li, Bo\nKay, Ann", { roles })).join("|")).toBe(names);
});

test.each([
  ["Name,Spelling group\nAnn,Owls\nBo,", ["Owls", ""]],
  ["Al Li\tOwls\nBo Li\tOwls\nCy Ng\tFoxes\nDi Ng\tOwls", "Owls Owls Foxes Owls".split(" ")],
  ["Amar\tKaur\nJas\tSingh\nPreet\tKaur\nRaj\tSingh\nSim\tKaur\nTej\tSingh", Array(6).fill("")],
  ["Name,Reading group,Spelling group\nAnn,Gold,Owls\nBo,Lime,Larks", ["Owls", "Larks"]],
  ["An\tLe\nBinh\tLe\nChi\tLe\nDung\tLe\nHa\tLe\nLan\tTran", Array(6).fill("")],
  ["Groupe;Prénom\n1;Ann\n2;Bo", ["1", "2"]],
  ["Group 1\tGroup 2\nAnn\tBo\nDi\t", ["Group 1", "Group 2", "Group 1"]],
  ["Boys\tGirls\nBo\tAnn", ["", ""]],
  ["Owls table:\nAnn\nBo\nGroup 2:\nCy", ["Owls table", "Owls table", "Group 2"]],
  ["Owls\tFoxes\nAnn Li\tBo Li\nCy Li\t", ["Owls", "Foxes", "Owls"]],
  [
    'Group\tPupils\nOwls\t"Ann\nBo\nCy"\nFoxes\t"Di\nEd"',
    ["Owls", "Owls", "Owls", "Foxes", "Foxes"],
  ],
  ["Teacher: Mrs Li\nRed group\nAnn\nBlue group\nBo", ["Red group", "Blue group"]],
  ["Name,Year group\nAnn,4\nBo,4", ["", ""]],
  ["Name,Language group\nAnn,Red\nBo,Blue", ["Red", "Blue"]],
])("%j has the groups %j", (text, groups) => {
  expect(pupilsOf(readRegister(text)).map(([, group]) => group)).toEqual(groups);
});

test.each([
  ["Ann\nBo\nCy", false, []],
  ["Surname,First name,Group\nLi,Bo,Owls\nKay,Ann,Larks", false, []],
  ["Amar\tKaur\nJas\tSingh", true, []],
  ["Red\tBlue\tGreen\nAnn\tBo\tCy\nDi\tEd\t", true, []],
  ["Name,Reading group,Spelling group\nAnn,Gold,Owls", true, []],
  ["Year 5 Otters\nAnn\nBo\nCy\nDi\nMrs Patel", false, ["1 out", "6 pupil"]],
  ["Owls\nAnn Li\nBo Li\nCy Li\n\nLarks\nDi Li\nEd Li\nFi Li", false, ["1 group", "6 group"]],
])("of %j, the columns are asked about: %j, and the lines %j", (text, asksColumns, lines) => {
  const register = readRegister(text);
  expect(register.asksColumns).toBe(asksColumns);
  expect(register.questions.map(({ line, likely }) => `${line} ${likely}`)).toEqual(lines);
});

test("her answers overrule what is proposed", () => {
  const answers = [
    ["Year 5 Otters", "group"],
    ["Mrs Patel", "out"],
  ];
  const register = readRegister("Year 5 Otters\nAnn\nBo\nCy\nDi\nMrs Patel", { answers });
  expect(pupilsOf(register)).toEqual(
    ["Ann", "Bo", "Cy", "Di"].map((name) => [name, "Year 5 Otters"]),
  );
});
