// The words that England's National Curriculum names (English Appendix 1: Spelling), by the years that must teach them.
// Crown copyright, under the Open Government Licence v3.0.

export const STATUTORY = [
  [
    [1],
    `a are ask be by come do friend full go has he here his house I is love me my no of once one
    our pull push put said says school she so some the there they to today was we were where you
    your`,
  ],
  [
    [2],
    `after again any bath beautiful because behind both break busy child children Christmas class
    climb clothes cold could door even every everybody eye fast father find floor gold grass
    great half hold hour improve kind last many mind money most move Mr Mrs old only parents
    pass past path people plant poor pretty prove should steak sugar sure told water who whole
    wild would`,
  ],
  [
    [3, 4],
    `accident accidentally actual actually address although answer appear arrive believe bicycle
    breath breathe build business busy calendar caught centre century certain circle complete
    consider continue decide describe different difficult disappear early earth eight eighth
    enough exercise experience experiment extreme famous favourite February forward forwards
    fruit grammar group guard guide heard heart height history imagine important increase
    interest island knowledge learn length library material medicine mention minute natural
    naughty notice occasion occasionally often opposite ordinary particular peculiar perhaps
    popular position possess possession possible potatoes pressure probably promise purpose
    quarter question recent regular reign remember sentence separate special straight strange
    strength suppose surprise therefore though thought through various weight woman women`,
  ],
  [
    [5, 6],
    `accommodate accompany according achieve aggressive amateur ancient apparent appreciate
    attached available average awkward bargain bruise category cemetery committee communicate
    community competition conscience conscious controversy convenience correspond criticise
    curiosity definite desperate determined develop dictionary disastrous embarrass environment
    equip equipment equipped especially exaggerate excellent existence explanation familiar
    foreign forty frequently government guarantee harass hindrance identity immediate
    immediately individual interfere interrupt language leisure lightning marvellous mischievous
    muscle necessary neighbour nuisance occupy occur opportunity parliament persuade physical
    prejudice privilege profession programme pronunciation queue recognise recommend relevant
    restaurant rhyme rhythm sacrifice secretary shoulder signature sincere sincerely soldier
    stomach sufficient suggest symbol system temperature thorough twelfth variety vegetable
    vehicle yacht`,
  ],
];
