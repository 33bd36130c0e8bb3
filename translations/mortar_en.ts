<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>mortar::Text</name>
    <message numerus="yes">
        <source>%n room(s) on %1 chunks, in palette %2 and tile set %3.</source>
        <translation>
            <numerusform>%n room on %1 chunks, in palette %2 and tile set %3.</numerusform>
            <numerusform>%n rooms on %1 chunks, in palette %2 and tile set %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exit path from %1: %n door(s)</source>
        <translation>
            <numerusform>Exit path from %1: %n door</numerusform>
            <numerusform>Exit path from %1: %n doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Critical path: %n door(s)</source>
        <translation>
            <numerusform>Critical path: %n door</numerusform>
            <numerusform>Critical path: %n doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n door(s) from the start</source>
        <translation>
            <numerusform>%n door from the start</numerusform>
            <numerusform>%n doors from the start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dead end(s), with one door only</source>
        <translation>
            <numerusform>%n dead end, with one door only</numerusform>
            <numerusform>%n dead ends, with one door only</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n choke point(s), with no way round</source>
        <translation>
            <numerusform>%n choke point, with no way round</numerusform>
            <numerusform>%n choke points, with no way round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the first %n finished plan(s).</source>
        <translation>
            <numerusform>From the one finished plan.</numerusform>
            <numerusform>From the first %n finished plans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n floor variant(s). Any of them joins any other.</source>
        <translation>
            <numerusform>Made %n floor variant. Any of them joins any other.</numerusform>
            <numerusform>Made %n floor variants. Any of them joins any other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made only %n floor variant(s) of %1: a %2-pixel tile is too small for more with stones of %3 to %4 pixels. Use smaller stones or a larger tile.</source>
        <translation>
            <numerusform>Made only %n floor variant of %1: a %2-pixel tile is too small for more with stones of %3 to %4 pixels. Use smaller stones or a larger tile.</numerusform>
            <numerusform>Made only %n floor variants of %1: a %2-pixel tile is too small for more with stones of %3 to %4 pixels. Use smaller stones or a larger tile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s), covering %1 of the region.</source>
        <translation>
            <numerusform>%n stone, covering %1 of the region.</numerusform>
            <numerusform>%n stones, covering %1 of the region.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>though %n of %1 places was/were free</source>
        <translation>
            <numerusform>though %n of %1 places was free</numerusform>
            <numerusform>though %n of %1 places were free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and all %n place(s) are taken</source>
        <translation>
            <numerusform>and its one place is taken</numerusform>
            <numerusform>and all %n places are taken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No room for %1 (%2) beside %3: %n probe(s) failed, %4. In the way: %5. %6</source>
        <translation>
            <numerusform>No room for %1 (%2) beside %3: %n probe failed, %4. In the way: %5. %6</numerusform>
            <numerusform>No room for %1 (%2) beside %3: %n probes failed, %4. In the way: %5. %6</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n room(s) found a place</source>
        <translation>
            <numerusform>The one room found a place</numerusform>
            <numerusform>All %n rooms found a place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stopped after %n room(s)</source>
        <translation>
            <numerusform>stopped after %n room</numerusform>
            <numerusform>stopped after %n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) placed</source>
        <translation>
            <numerusform>%n room placed</numerusform>
            <numerusform>%n rooms placed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n dungeon(s), from seed %1, and the table %2.</source>
        <translation>
            <numerusform>Wrote %n dungeon, from seed %1, and the table %2.</numerusform>
            <numerusform>Wrote %n dungeons, from seed %1, and the table %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n door(s) (%1)</source>
        <translation>
            <numerusform>%n door (%1)</numerusform>
            <numerusform>%n doors (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) (%1)</source>
        <translation>
            <numerusform>%n chunk (%1)</numerusform>
            <numerusform>%n chunks (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must touch with %n door(s) between them, but their walls and entrances allow only %2. Put a filler on a link.</source>
        <translation>
            <numerusform>%1 must touch with %n door between them, but their walls and entrances allow only %2. Put a filler on a link.</numerusform>
            <numerusform>%1 must touch with %n doors between them, but their walls and entrances allow only %2. Put a filler on a link.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) must enter %1, but its entrance sides (%3) have room for %2.</source>
        <translation>
            <numerusform>%n link must enter %1, but its entrance sides (%3) have room for %2.</numerusform>
            <numerusform>%n links must enter %1, but its entrance sides (%3) have room for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) must enter %1, but the sides left by %3 have room for %2.</source>
        <translation>
            <numerusform>%n link must enter %1, but the sides left by %3 have room for %2.</numerusform>
            <numerusform>%n links must enter %1, but the sides left by %3 have room for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) would overlap %1</source>
        <translation>
            <numerusform>%n place would overlap %1</numerusform>
            <numerusform>%n places would overlap %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) would leave %1 too few free edges</source>
        <translation>
            <numerusform>%n place would leave %1 too few free edges</numerusform>
            <numerusform>%n places would leave %1 too few free edges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) would leave it too few free edges</source>
        <translation>
            <numerusform>%n place would leave it too few free edges</numerusform>
            <numerusform>%n places would leave it too few free edges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) could not close the cycle to %1</source>
        <translation>
            <numerusform>%n place could not close the cycle to %1</numerusform>
            <numerusform>%n places could not close the cycle to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No room for %1 beside %2: %3. The planner gave up after %4 steps, in which it took back %n room(s).</source>
        <translation>
            <numerusform>No room for %1 beside %2: %3. The planner gave up after %4 steps, in which it took back %n room.</numerusform>
            <numerusform>No room for %1 beside %2: %3. The planner gave up after %4 steps, in which it took back %n rooms.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mortar::ui::AttemptList</name>
    <message numerus="yes">
        <source>%n rejected. Click one to see why.</source>
        <translation>
            <numerusform>%n rejected. Click one to see why.</numerusform>
            <numerusform>%n rejected. Click one to see why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mortar::ui::ExportDialog</name>
    <message numerus="yes">
        <source>%n file(s) will be replaced.</source>
        <translation>
            <numerusform>%n file will be replaced.</numerusform>
            <numerusform>%n files will be replaced.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mortar::ui::SheetPanel</name>
    <message numerus="yes">
        <source>%n autotile(s)</source>
        <translation>
            <numerusform>%n autotile</numerusform>
            <numerusform>%n autotiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
</TS>
