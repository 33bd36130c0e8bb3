<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>mortar::Message</name>
    <message>
        <source>expected a whole number from %1 to %2.</source>
        <translation>erwartet wird eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>expected two whole numbers, as in %1.</source>
        <translation>erwartet werden zwei ganze Zahlen, etwa %1.</translation>
    </message>
    <message>
        <source>expected %1.</source>
        <translation>erwartet wird %1.</translation>
    </message>
    <message>
        <source>Give the file to read.</source>
        <translation>Die zu lesende Datei angeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. See %2 --help.</source>
        <translation>„%1“ wurde nicht erwartet. Siehe %2 --help.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file that exists. %2</source>
        <translation>„%1“ ist weder ein Befehl noch eine vorhandene Datei. %2</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>Das Ergebnis kann nicht auf die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>%1: there is no dungeon in it. Pin one in the window, or use mortar generate --recipe.</source>
        <translation>%1: enthält keinen Dungeon. Im Fenster einen anheften oder mortar generate --recipe verwenden.</translation>
    </message>
    <message>
        <source>Give either an image to fill, or --size for a new one.</source>
        <translation>Entweder ein Bild zum Füllen angeben oder --size für ein neues.</translation>
    </message>
    <message>
        <source>this is outside the %1 image. Pixels count from 0,0.</source>
        <translation>dies liegt außerhalb des Bildes (%1). Pixel zählen ab 0,0.</translation>
    </message>
    <message>
        <source>expected #rrggbb, #rrggbbaa or a palette index.</source>
        <translation>erwartet wird #rrggbb, #rrggbbaa oder ein Palettenindex.</translation>
    </message>
    <message>
        <source>%1 is %2, and cannot be larger than --max-size, which is %3.</source>
        <translation>%1 ist %2, darf aber nicht größer sein als --max-size (%3).</translation>
    </message>
    <message>
        <source>Attempt %1 of seed %2 is rejected. %3</source>
        <translation>Versuch %1 von Seed %2 wird verworfen. %3</translation>
    </message>
    <message>
        <source>%1 is smaller than one of its tiles. Make it larger first.</source>
        <translation>%1 ist kleiner als eine einzelne Kachel. Den Bogen zuerst vergrößern.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n floor {variant|variants}. Any of them joins any other.</source>
        <translation>
            <numerusform>%n Bodenvariante erzeugt. Sie schließt nahtlos an sich selbst an.</numerusform>
            <numerusform>%n Bodenvarianten erzeugt. Jede passt an jede andere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made only %n floor {variant|variants} of %1: a %2-pixel tile is too small for more with stones of %3 to %4 pixels. Use smaller stones or a larger tile.</source>
        <translation>
            <numerusform>Nur %n Bodenvariante von %1 erzeugt: Für mehr ist eine %2-Pixel-Kachel bei Steinen von %3 bis %4 Pixeln zu klein. Kleinere Steine oder eine größere Kachel verwenden.</numerusform>
            <numerusform>Nur %n Bodenvarianten von %1 erzeugt: Für mehr ist eine %2-Pixel-Kachel bei Steinen von %3 bis %4 Pixeln zu klein. Kleinere Steine oder eine größere Kachel verwenden.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tile set &quot;%1&quot;. %2</source>
        <translation>Es gibt keinen Kachelsatz „%1“. %2</translation>
    </message>
    <message>
        <source>There is no palette &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Palette „%1“. %2</translation>
    </message>
    <message>
        <source>There is not enough memory for this job.</source>
        <translation>Für diese Aufgabe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing.</source>
        <translation>das Feld „%1“ fehlt.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. %2</source>
        <translation>unbekanntes Feld „%1“. %2</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2.</source>
        <translation>es sind %1, die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>the list is empty.</source>
        <translation>die Liste ist leer.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>two whole numbers in [ ]</source>
        <translation>zwei ganze Zahlen in [ ]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. %2</source>
        <translation>„%1“ ist hier unbekannt. %2</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>expected %1, but found %2.</source>
        <translation>erwartet: %1; gefunden: %2.</translation>
    </message>
    <message>
        <source>the number %1 is too large.</source>
        <translation>die Zahl %1 ist zu groß.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice.</source>
        <translation>das Feld &quot;%1&quot; ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>an object has more than %1 keys.</source>
        <translation>ein Objekt hat mehr als %1 Felder.</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep.</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>this is not UTF-8 or UTF-16 text. Save the file as UTF-8.</source>
        <translation>Dies ist kein Text in UTF-8 oder UTF-16. Die Datei als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>write the number for &quot;%1&quot; with a decimal point, not a comma.</source>
        <translation>die Zahl für &quot;%1&quot; mit Dezimalpunkt statt mit Komma schreiben.</translation>
    </message>
    <message>
        <source>this comment is never closed.</source>
        <translation>dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>dies ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1: Zeile %2: %3</translation>
    </message>
    <message>
        <source>a name must have 1 to %1 characters.</source>
        <translation>ein Name muss 1 bis %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>a name cannot hold control characters, such as a tab or a line break.</source>
        <translation>ein Name darf keine Steuerzeichen wie Tabulator oder Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is already in use.</source>
        <translation>der Name „%1“ ist bereits vergeben.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>two rooms</comment>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>the link from %1 leads straight back into its room. Give it fillers, or remove it.</source>
        <translation>die Verbindung von %1 führt direkt in ihren Raum zurück. Füllräume einfügen oder die Verbindung entfernen.</translation>
    </message>
    <message>
        <source>%1 form a ring with an odd number of 1x1 rooms, which no grid can hold. Make one larger, or add a filler.</source>
        <translation>%1 bilden einen Ring mit einer ungeraden Zahl von 1x1-Räumen, der in kein Raster passt. Einen vergrößern oder einen Füllraum hinzufügen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must touch with %n {door|doors} between them, but their walls and entrances allow only %2. Put a filler on a link.</source>
        <translation>
            <numerusform>%1 müssen mit %n Tür aneinandergrenzen, aber ihre Wände und Eingänge erlauben nur %2. Einen Füllraum in eine Verbindung einfügen.</numerusform>
            <numerusform>%1 müssen mit %n Türen aneinandergrenzen, aber ihre Wände und Eingänge erlauben nur %2. Einen Füllraum in eine Verbindung einfügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {link|links} must enter %1, but its entrance sides (%3) have room for %2.</source>
        <translation>
            <numerusform>%n Verbindung muss in %1 führen, aber die Eingangsseiten (%3) bieten Platz für %2.</numerusform>
            <numerusform>%n Verbindungen müssen in %1 führen, aber die Eingangsseiten (%3) bieten Platz für %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {link|links} must enter %1, but the sides left by %3 have room for %2.</source>
        <translation>
            <numerusform>%n Verbindung muss in %1 führen, aber die von %3 erlaubten Seiten bieten Platz für %2.</numerusform>
            <numerusform>%n Verbindungen müssen in %1 führen, aber die von %3 erlaubten Seiten bieten Platz für %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; in %2 opens nothing.</source>
        <translation>der Schlüssel „%1“ in %2 öffnet nichts.</translation>
    </message>
    <message>
        <source>with its fillers the recipe has up to %1 rooms, and the limit is %2.</source>
        <translation>mit seinen Füllräumen hat das Rezept bis zu %1 Räume, die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>no links lead from the start, %1, to %2.</source>
        <translation>vom Start (%1) aus über keine Verbindung erreichbar: %2.</translation>
    </message>
    <message>
        <source>the link from %1 is locked with &quot;%2&quot;, but no room gives that key.</source>
        <translation>die Verbindung von %1 ist mit „%2“ verschlossen, aber kein Raum vergibt diesen Schlüssel.</translation>
    </message>
    <message>
        <source>the link from %1 is locked with &quot;%2&quot;, but that key lies in %3, which cannot be reached first.</source>
        <translation>die Verbindung von %1 ist mit „%2“ verschlossen, aber der Fundort dieses Schlüssels (%3) ist vorher nicht erreichbar.</translation>
    </message>
    <message>
        <source>● accepted   × rejected</source>
        <translation>● angenommen   × verworfen</translation>
    </message>
    <message>
        <source>Detour for a key, there and back</source>
        <translation>Umweg zum Schlüssel, hin und zurück</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message numerus="yes">
        <source>%n {door|doors} from the start</source>
        <translation>
            <numerusform>%n Tür vom Start entfernt</numerusform>
            <numerusform>%n Türen vom Start entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>No paths</source>
        <translation>Keine Pfade</translation>
    </message>
    <message>
        <source>Exit path</source>
        <translation>Pfad zum Ausgang</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>Engstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n dead {end|ends}, with one door only</source>
        <translation>
            <numerusform>%n Sackgasse mit nur einer Tür</numerusform>
            <numerusform>%n Sackgassen mit nur einer Tür</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n choke {point|points}, with no way round</source>
        <translation>
            <numerusform>%n Engstelle, nicht zu umgehen</numerusform>
            <numerusform>%n Engstellen, nicht zu umgehen</numerusform>
        </translation>
    </message>
    <message>
        <source>lock: %1</source>
        <translation>Schloss: %1</translation>
    </message>
    <message>
        <source>Counted: %1 (%2)</source>
        <translation>Gezählt: %1 (%2)</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Über der Grenze</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>entered from the %1</source>
        <translation>von %1 betreten</translation>
    </message>
    <message>
        <source>spikes ahead</source>
        <translation>Stacheln voraus</translation>
    </message>
    <message numerus="yes">
        <source>%n {door|doors} (%1)</source>
        <translation>
            <numerusform>%n Tür (%1)</numerusform>
            <numerusform>%n Türen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {chunk|chunks} (%1)</source>
        <translation>
            <numerusform>%n Chunk (%1)</numerusform>
            <numerusform>%n Chunks (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dashed: the limit</source>
        <translation>Gestrichelt: die Grenze</translation>
    </message>
    <message>
        <source>Placing beside %1</source>
        <translation>Platzieren neben %1</translation>
    </message>
    <message>
        <source>%1: fits</source>
        <translation>%1: passt</translation>
    </message>
    <message>
        <source>Failed probes, numbered</source>
        <translation>Gescheiterte Proben, nummeriert</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Im Weg</translation>
    </message>
    <message>
        <source>free, never tried</source>
        <translation>frei, nie probiert</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>der Ordner %1 existiert nicht</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>der Ordner %1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>%1: two different files would get this name.</source>
        <translation>%1: Zwei verschiedene Dateien würden diesen Namen erhalten.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>a newer Mortar wrote it, and this one would lose some of it</source>
        <translation>die Datei stammt von einem neueren Mortar, und mit diesem ginge ein Teil verloren</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>%1: %2 dungeons cannot share one name. Put {seed} or {n} in it.</source>
        <translation>%1: %2 Dungeons können nicht denselben Namen tragen. {seed} oder {n} in den Namen einfügen.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled-Karte als JSON</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Designer&apos;s map</source>
        <translation>Designerkarte</translation>
    </message>
    <message>
        <source>Designer&apos;s map for print</source>
        <translation>Designerkarte zum Drucken</translation>
    </message>
    <message>
        <source>Room graph for Graphviz</source>
        <translation>Raumgraph für Graphviz</translation>
    </message>
    <message>
        <source>JSON for game code</source>
        <translation>JSON für Spielcode</translation>
    </message>
    <message>
        <source>%1: an image does not say what its tiles are for. Open it in the window, assign roles, and give the project or the .tsx file.</source>
        <translation>%1: Ein Bild sagt nicht, wozu seine Kacheln dienen. Im Fenster öffnen, Rollen zuweisen und dann das Projekt oder die .tsx-Datei angeben.</translation>
    </message>
    <message>
        <source>%1: no tile in it has a role, such as floor or wall. Open it in the window and assign some.</source>
        <translation>%1: Keine Kachel darin hat eine Rolle wie floor oder wall. Im Fenster öffnen und Rollen zuweisen.</translation>
    </message>
    <message>
        <source>there are no colours in it.</source>
        <translation>sie enthält keine Farben.</translation>
    </message>
    <message>
        <source>it has %1 colours, and the limit is %2.</source>
        <translation>sie hat %1 Farben, die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>line %1: expected %2, but found &quot;%3&quot;.</source>
        <translation>Zeile %1: erwartet: %2; gefunden: „%3“.</translation>
    </message>
    <message>
        <source>%1: the header promises %2 colours, but there are %3.</source>
        <translation>%1: Der Dateikopf nennt %2 Farben, es sind aber %3.</translation>
    </message>
    <message>
        <source>the image has more than %1 colours, so it is no palette.</source>
        <translation>das Bild hat mehr als %1 Farben und ist daher keine Palette.</translation>
    </message>
    <message>
        <source>this RIFF file holds no palette.</source>
        <translation>diese RIFF-Datei enthält keine Palette.</translation>
    </message>
    <message>
        <source>red, green and blue, each from 0 to 255</source>
        <translation>Rot, Grün und Blau, jeweils von 0 bis 255</translation>
    </message>
    <message>
        <source>a colour such as #1a1c2c, or the first line of a GIMP or JASC palette</source>
        <translation>eine Farbe wie #1a1c2c oder die erste Zeile einer GIMP- oder JASC-Palette</translation>
    </message>
    <message>
        <source>%1: an ACT file has one transparent entry at most, so the other colours are now opaque.</source>
        <translation>%1: Eine ACT-Datei hat höchstens einen transparenten Eintrag, daher sind die übrigen Farben nun deckend.</translation>
    </message>
    <message>
        <source>%1: this is not a PNG image.</source>
        <translation>%1: Dies ist kein PNG-Bild.</translation>
    </message>
    <message>
        <source>%1: the PNG image is damaged or cut short.</source>
        <translation>%1: Das PNG-Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>There is not enough memory to encode the image.</source>
        <translation>Der Speicher reicht nicht, um das Bild zu kodieren.</translation>
    </message>
    <message>
        <source>%1: a picture of %2x%3 pixels is too large for one image. %4</source>
        <translation>%1: %2x%3 Pixel sind zu groß für ein einzelnes Bild. %4</translation>
    </message>
    <message>
        <source>Use a smaller scale.</source>
        <translation>Einen kleineren Maßstab wählen.</translation>
    </message>
    <message>
        <source>Export one image a room (--per-room), or use a smaller scale.</source>
        <translation>Ein Bild je Raum exportieren (--per-room) oder einen kleineren Maßstab wählen.</translation>
    </message>
    <message>
        <source>By the room in the way</source>
        <translation>Nach dem Raum, der im Weg ist</translation>
    </message>
    <message>
        <source>By the room being placed</source>
        <translation>Nach dem zu platzierenden Raum</translation>
    </message>
    <message>
        <source>An example of each outcome</source>
        <translation>Ein Beispiel für jedes Ergebnis</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Limits on %1</source>
        <translation>Grenzen für %1</translation>
    </message>
    <message>
        <source>Survey of %1, seed %2</source>
        <translation>Statistik zu %1, Seed %2</translation>
    </message>
    <message>
        <source>Seed %1, attempt %2. Rooms: %3. Doors on the critical path: %4.</source>
        <translation>Seed %1, Versuch %2. Räume: %3. Türen auf dem kritischen Pfad: %4.</translation>
    </message>
    <message>
        <source>Event room</source>
        <translation>Ereignisraum</translation>
    </message>
    <message>
        <source>Filler</source>
        <translation>Füllraum</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Verschlossene Tür</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Coin blocks</source>
        <translation>Münzblöcke</translation>
    </message>
    <message>
        <source>Detour for a key</source>
        <translation>Umweg zum Schlüssel</translation>
    </message>
    <message>
        <source>this is not a Tiled tileset.</source>
        <translation>dies ist kein Tiled-Kachelsatz.</translation>
    </message>
    <message>
        <source>its tiles are not square.</source>
        <translation>die Kacheln sind nicht quadratisch.</translation>
    </message>
    <message>
        <source>it has no image, or one too small for a tile.</source>
        <translation>das Bild fehlt oder ist zu klein für eine Kachel.</translation>
    </message>
    <message>
        <source>%1: the role &quot;%2&quot; has tile %3, but the image has only %4 tiles.</source>
        <translation>%1: Die Rolle „%2“ nennt Kachel %3, aber das Bild hat nur %4 Kacheln.</translation>
    </message>
    <message>
        <source>%1: the map would be %2 tiles, and the limit is %3 in all. Use smaller chunks or fewer rooms.</source>
        <translation>%1: Die Karte hätte %2 Kacheln, die Grenze liegt bei insgesamt %3. Kleinere Chunks oder weniger Räume verwenden.</translation>
    </message>
    <message>
        <source>%1: the image is %2 pixels, but images may be 1x1 to %3.</source>
        <translation>%1: Das Bild hat %2 Pixel, erlaubt sind 1x1 bis %3.</translation>
    </message>
    <message>
        <source>expected #rrggbb or #rrggbbaa.</source>
        <translation>erwartet wird #rrggbb oder #rrggbbaa.</translation>
    </message>
    <message>
        <source>a palette must have 1 to %1 colours.</source>
        <translation>eine Palette muss 1 bis %1 Farben haben.</translation>
    </message>
    <message>
        <source>these pixels</source>
        <translation>diese Pixel</translation>
    </message>
    <message>
        <source>this row is not as long as the first.</source>
        <translation>diese Zeile ist nicht so lang wie die erste.</translation>
    </message>
    <message>
        <source>pixel %1 is not a colour of this sheet.</source>
        <translation>Pixel %1 ist keine Farbe dieses Bogens.</translation>
    </message>
    <message>
        <source>The palette is full, and lacks %1. Use one of its own colours.</source>
        <translation>Die Palette ist voll und enthält %1 nicht. Eine ihrer eigenen Farben verwenden.</translation>
    </message>
    <message>
        <source>There is no index %1: the palette runs from 0 to %2.</source>
        <translation>Es gibt keinen Index %1: Die Palette reicht von 0 bis %2.</translation>
    </message>
    <message>
        <source>%1 is a palette index, but the image is not indexed. Use #rrggbb.</source>
        <translation>%1 ist ein Palettenindex, aber das Bild ist nicht indiziert. #rrggbb verwenden.</translation>
    </message>
    <message>
        <source>expected %1 indices.</source>
        <translation>erwartet werden %1 Indizes.</translation>
    </message>
    <message>
        <source>there is no such role.</source>
        <translation>diese Rolle gibt es nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here.</source>
        <translation>„%1“ ist hier unbekannt.</translation>
    </message>
    <message>
        <source>a map must have 1 to %1 tiles.</source>
        <translation>eine Karte muss 1 bis %1 Kacheln haben.</translation>
    </message>
    <message>
        <source>a room this large cannot be a filler.</source>
        <translation>ein so großer Raum kann kein Füllraum sein.</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot; of size %2.</source>
        <translation>es gibt kein Objekt „%1“ der Größe %2.</translation>
    </message>
    <message>
        <source>a recipe needs at least one room.</source>
        <translation>ein Rezept braucht mindestens einen Raum.</translation>
    </message>
    <message>
        <source>another room is already called &quot;%1&quot;.</source>
        <translation>ein anderer Raum heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>there is no template &quot;%1&quot;. %2</source>
        <translation>es gibt keine Vorlage „%1“. %2</translation>
    </message>
    <message>
        <source>a room with a template needs a &quot;size&quot;; without one it is a filler.</source>
        <translation>ein Raum mit Vorlage braucht das Feld „size“; sonst ist er ein Füllraum.</translation>
    </message>
    <message>
        <source>there is no room &quot;%1&quot;. %2</source>
        <translation>es gibt keinen Raum „%1“. %2</translation>
    </message>
    <message>
        <source>write the least number first, and then the most.</source>
        <translation>zuerst die kleinste Zahl angeben, dann die größte.</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is already in use.</source>
        <translation>die ID „%1“ ist bereits vergeben.</translation>
    </message>
    <message>
        <source>the drawing is %1 tiles, but each side must have %2 to %3.</source>
        <translation>die Zeichnung hat %1 Kacheln, aber jede Seite muss %2 bis %3 haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a tile that can be painted.</source>
        <translation>„%1“ in Spalte %2 ist keine Kachel, die sich malen lässt.</translation>
    </message>
    <message>
        <source>there is no object type &quot;%1&quot;. %2</source>
        <translation>es gibt keinen Objekttyp „%1“. %2</translation>
    </message>
    <message>
        <source>%1 chunks</source>
        <translation>Chunks vom Typ %1</translation>
    </message>
    <message>
        <source>forbidden entrances to %1</source>
        <translation>verbotene Eingänge zu %1</translation>
    </message>
    <message>
        <source>doors on the critical path</source>
        <translation>Türen auf dem kritischen Pfad</translation>
    </message>
    <message>
        <source>chunks from left to right</source>
        <translation>Chunks von links nach rechts</translation>
    </message>
    <message>
        <source>chunks from top to bottom</source>
        <translation>Chunks von oben nach unten</translation>
    </message>
    <message>
        <source>doors between %1 and %2</source>
        <translation>Türen zwischen %1 und %2</translation>
    </message>
    <message>
        <source>The number of %1 is %2, and the rule asks for %3.</source>
        <translation>Gezählt werden %1: Dieser Grundriss hat %2, die Regel verlangt %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>from the %1, through the door from %2</source>
        <translation>von %1 (durch die Tür aus %2)</translation>
    </message>
    <message>
        <source>no entrance</source>
        <translation>kein Eingang</translation>
    </message>
    <message>
        <source>No door leads into %1.</source>
        <translation>Keine Tür führt in %1.</translation>
    </message>
    <message>
        <source>%1 (not %2)</source>
        <translation>%1 (nicht %2)</translation>
    </message>
    <message>
        <source>The room %1 is entered %2. The rule forbids an entrance at the %3.</source>
        <translation>Der Raum %1 wird %2 betreten. Die Regel verbietet einen Eingang von %3.</translation>
    </message>
    <message>
        <source>%1 with %2 (%3)</source>
        <translation>%1 mit %2 (%3)</translation>
    </message>
    <message>
        <source>filler %1</source>
        <translation>Füllraum %1</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>floor</source>
        <comment>art</comment>
        <translation>Boden</translation>
    </message>
    <message>
        <source>paving</source>
        <comment>art</comment>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>carpet</source>
        <comment>art</comment>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>door</source>
        <comment>art</comment>
        <translation>Tür</translation>
    </message>
    <message>
        <source>locked door</source>
        <comment>art</comment>
        <translation>Gittertür</translation>
    </message>
    <message>
        <source>water</source>
        <comment>art</comment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>spikes</source>
        <comment>art</comment>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>wall</source>
        <comment>art</comment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>bricks</source>
        <comment>art</comment>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>coin block</source>
        <comment>art</comment>
        <translation>Münzblock</translation>
    </message>
    <message>
        <source>pillar</source>
        <comment>art</comment>
        <translation>Säule</translation>
    </message>
    <message>
        <source>statue</source>
        <comment>art</comment>
        <translation>Statue</translation>
    </message>
    <message>
        <source>tomb</source>
        <comment>art</comment>
        <translation>Grab</translation>
    </message>
    <message>
        <source>bookshelf</source>
        <comment>art</comment>
        <translation>Regal</translation>
    </message>
    <message>
        <source>barrel</source>
        <comment>art</comment>
        <translation>Fass</translation>
    </message>
    <message>
        <source>shaded floor</source>
        <comment>art</comment>
        <translation>Boden im Schatten</translation>
    </message>
    <message>
        <source>wall ornament</source>
        <comment>art</comment>
        <translation>Wandschmuck</translation>
    </message>
    <message>
        <source>bat</source>
        <comment>art</comment>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>boss</source>
        <comment>art</comment>
        <translation>Boss</translation>
    </message>
    <message>
        <source>campfire</source>
        <comment>art</comment>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>candelabra</source>
        <comment>art</comment>
        <translation>Leuchter</translation>
    </message>
    <message>
        <source>exit</source>
        <comment>art</comment>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>fallen-archer</source>
        <comment>art</comment>
        <translation>gefallener Schütze</translation>
    </message>
    <message>
        <source>fallen-knight</source>
        <comment>art</comment>
        <translation>gefallener Ritter</translation>
    </message>
    <message>
        <source>fallen-mage</source>
        <comment>art</comment>
        <translation>gefallener Magier</translation>
    </message>
    <message>
        <source>fallen-rogue</source>
        <comment>art</comment>
        <translation>gefallener Dieb</translation>
    </message>
    <message>
        <source>fire-fish</source>
        <comment>art</comment>
        <translation>Feuerfisch</translation>
    </message>
    <message>
        <source>heart</source>
        <comment>art</comment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>key</source>
        <comment>art</comment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>marker</source>
        <comment>art</comment>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>mini-boss</source>
        <comment>art</comment>
        <translation>Zwischenboss</translation>
    </message>
    <message>
        <source>player</source>
        <comment>art</comment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>shopkeeper</source>
        <comment>art</comment>
        <translation>Händler</translation>
    </message>
    <message>
        <source>skeleton</source>
        <comment>art</comment>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>slime</source>
        <comment>art</comment>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>speed-boost</source>
        <comment>art</comment>
        <translation>Tempobonus</translation>
    </message>
    <message>
        <source>spread-shot</source>
        <comment>art</comment>
        <translation>Streuschuss</translation>
    </message>
    <message>
        <source>ink</source>
        <comment>art</comment>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>cloth</source>
        <comment>art</comment>
        <translation>Stoff</translation>
    </message>
    <message>
        <source>moss</source>
        <comment>art</comment>
        <translation>Moos</translation>
    </message>
    <message>
        <source>gold</source>
        <comment>art</comment>
        <translation>Gold</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>art</comment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>bone</source>
        <comment>art</comment>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>wood</source>
        <comment>art</comment>
        <translation>Holz</translation>
    </message>
    <message>
        <source>magic</source>
        <comment>art</comment>
        <translation>Magie</translation>
    </message>
    <message>
        <source>cobbles</source>
        <comment>art</comment>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>flagstones</source>
        <comment>art</comment>
        <translation>Platten</translation>
    </message>
    <message>
        <source>rubble</source>
        <comment>art</comment>
        <translation>Bruch</translation>
    </message>
    <message>
        <source>gravel</source>
        <comment>art</comment>
        <translation>Schotter</translation>
    </message>
    <message>
        <source>pebbles</source>
        <comment>art</comment>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Nothing fits: the region (%1) has no room for a %2 shape with a buffer of %3 and an edge buffer of %4.</source>
        <translation>Nichts passt: Der Bereich (%1) bietet bei Abstand %3 und Randabstand %4 keinen Platz für eine Form der Größe %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n {stone|stones}, covering %1 of the region.</source>
        <translation>
            <numerusform>%n Stein bedeckt %1 des Bereichs.</numerusform>
            <numerusform>%n Steine bedecken %1 des Bereichs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest shape is %1 at %2,%3, covering %4 of the region.</source>
        <translation>Die größte Form misst %1, liegt bei %2,%3 und bedeckt %4 des Bereichs.</translation>
    </message>
    <message>
        <source>Min size</source>
        <translation>Min. Größe</translation>
    </message>
    <message>
        <source>Max size</source>
        <translation>Max. Größe</translation>
    </message>
    <message>
        <source>The longest side of any stone.</source>
        <translation>Die längste Seite, die ein Stein haben darf.</translation>
    </message>
    <message>
        <source>Gap min size</source>
        <translation>Min. in Lücken</translation>
    </message>
    <message>
        <source>The shortest side of the stones that fill gaps.</source>
        <translation>Die kürzeste Seite der Steine, die Lücken füllen.</translation>
    </message>
    <message>
        <source>Cluster after</source>
        <translation>Häufen nach</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Pixels of mortar around each stone.</source>
        <translation>Pixel Mörtel um jeden Stein.</translation>
    </message>
    <message>
        <source>Edge buffer</source>
        <translation>Randabstand</translation>
    </message>
    <message>
        <source>Pixels kept clear at the edge of the canvas.</source>
        <translation>Pixel, die am Rand der Leinwand frei bleiben.</translation>
    </message>
    <message>
        <source>Place: stones from min size to max size go wherever they fit, each near the ones before.</source>
        <translation>Platzieren: Steine von minimaler bis maximaler Größe kommen dorthin, wo sie passen, jeder nahe den vorigen.</translation>
    </message>
    <message>
        <source>Compact: each stone slides up and left until only the buffer is between it and the next.</source>
        <translation>Verdichten: Jeder Stein rutscht nach oben und links, bis ihn nur noch der Abstand vom nächsten trennt.</translation>
    </message>
    <message>
        <source>Repeat: placing and compacting go on while that makes room.</source>
        <translation>Wiederholen: Platzieren und Verdichten gehen weiter, solange das Platz schafft.</translation>
    </message>
    <message>
        <source>Expand: each stone grows by a pixel in width and in height, if it can.</source>
        <translation>Erweitern: Jeder Stein wächst, wenn er kann, um ein Pixel in Breite und Höhe.</translation>
    </message>
    <message>
        <source>Fill gaps: stones of gap min size go in the holes, and grow as far as they can.</source>
        <translation>Lücken füllen: Steine der Mindestgröße für Lücken kommen in die Löcher und wachsen, so weit sie können.</translation>
    </message>
    <message>
        <source>Tight: stones are shrunk, nudged and regrown until the mortar is even.</source>
        <translation>Dicht: Steine werden verkleinert, verschoben und wieder vergrößert, bis der Mörtel gleichmäßig ist.</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>transparent</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>%1 angenommen</translation>
    </message>
    <message>
        <source>None was accepted.</source>
        <translation>Keiner wurde angenommen.</translation>
    </message>
    <message>
        <source>95% interval %1 to %2, from %3 attempts. %4</source>
        <translation>95%-Intervall %1 bis %2, aus %3 Versuchen. %4</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 Punkte (%2 bis %3)</translation>
    </message>
    <message>
        <source>filler (%1)</source>
        <translation>Füllraum (%1)</translation>
    </message>
    <message>
        <source>Critical path (doors)</source>
        <translation>Kritischer Pfad (Türen)</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <source>Allow %1 exit tries instead of %2</source>
        <translation>%1 statt %2 Proben je Ausgang erlauben</translation>
    </message>
    <message>
        <source>Set the feature chance to %1 instead of %2</source>
        <translation>Feature-Chance auf %1 statt %2 setzen</translation>
    </message>
    <message>
        <source>Make %1 %2 instead of %3</source>
        <translation>%1 auf %2 statt %3 setzen</translation>
    </message>
    <message>
        <source>Enter %1 only from the %2</source>
        <translation>%1 nur von %2 betreten</translation>
    </message>
    <message>
        <source>Loosen %1: %2 instead of %3</source>
        <translation>%1 lockern: %2 statt %3</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Being placed</source>
        <translation>Zu platzieren</translation>
    </message>
    <message>
        <source>Of attempts</source>
        <translation>Versuchsanteil</translation>
    </message>
    <message>
        <source>Blocked mostly by</source>
        <translation>Meist blockiert von</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>All finished</source>
        <translation>Alle fertigen</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Gain (95% interval)</source>
        <translation>Gewinn (95%-Intervall)</translation>
    </message>
    <message>
        <source>a filler</source>
        <translation>einen Füllraum</translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would overlap %1</source>
        <translation>
            <numerusform>%n Stelle würde %1 überlappen</numerusform>
            <numerusform>%n Stellen würden %1 überlappen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would leave %1 too few free edges</source>
        <translation>
            <numerusform>%n Stelle ließe zu wenige freie Kanten für %1</numerusform>
            <numerusform>%n Stellen ließen zu wenige freie Kanten für %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would leave it too few free edges</source>
        <translation>
            <numerusform>%n Stelle ließe ihm zu wenige freie Kanten</numerusform>
            <numerusform>%n Stellen ließen ihm zu wenige freie Kanten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} could not close the cycle to %1</source>
        <translation>
            <numerusform>%n Stelle könnte den Kreis nicht schließen (Ziel: %1)</numerusform>
            <numerusform>%n Stellen könnten den Kreis nicht schließen (Ziel: %1)</numerusform>
        </translation>
    </message>
    <message>
        <source>no side is left for a door between them</source>
        <translation>für eine Tür zwischen ihnen bleibt keine Seite übrig</translation>
    </message>
    <message numerus="yes">
        <source>though %n of %1 places {was|were} free</source>
        <translation>
            <numerusform>obwohl %n von %1 Stellen frei war</numerusform>
            <numerusform>obwohl %n von %1 Stellen frei waren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is placed first.</source>
        <translation>%1 wird zuerst platziert.</translation>
    </message>
    <message>
        <source>it fits</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>blockiert von %1</translation>
    </message>
    <message>
        <source>Probe %1 for %2 (%3), at the %4 of %5: %6.</source>
        <translation>Probe %1 für %2 (%3), %4 an %5: %6.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Festgefahren</translation>
    </message>
    <message>
        <source>%1, seed %2, attempt %3: %4</source>
        <translation>%1, Seed %2, Versuch %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>{The one room|All %n rooms} found a place</source>
        <translation>
            <numerusform>%n Raum hat Platz gefunden</numerusform>
            <numerusform>Alle %n Räume haben Platz gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>stopped after %n {room|rooms}</source>
        <translation>
            <numerusform>nach %n Raum gestoppt</numerusform>
            <numerusform>nach %n Räumen gestoppt</numerusform>
        </translation>
    </message>
    <message>
        <source>pass</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>No attempt of seed %1 was accepted (%2 tried). Rejected: %3.</source>
        <translation>Kein Versuch von Seed %1 wurde angenommen (%2 probiert). Verworfen: %3.</translation>
    </message>
    <message>
        <source>Opened with: %1.</source>
        <translation>Geöffnet mit: %1.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Aufgehoben: %1.</translation>
    </message>
    <message>
        <source>Spikes!</source>
        <translation>Stacheln!</translation>
    </message>
    <message>
        <source>In the water.</source>
        <translation>Im Wasser.</translation>
    </message>
    <message>
        <source>You have reached the exit.</source>
        <translation>Sie haben den Ausgang erreicht.</translation>
    </message>
    <message>
        <source>Walk with the arrow keys; Esc ends the walk.</source>
        <translation>Mit den Pfeiltasten gehen; Esc beendet den Rundgang.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message numerus="yes">
        <source>%n rejected. Click one to see why.</source>
        <translation>
            <numerusform>%n verworfen. Ein Klick zeigt den Grund.</numerusform>
            <numerusform>%n verworfen. Ein Klick zeigt den Grund.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dungeon is still being generated. Try again in a moment.</source>
        <translation>Der Dungeon wird noch erzeugt. Bitte gleich noch einmal versuchen.</translation>
    </message>
    <message>
        <source>There is no dungeon: no attempt of this seed was accepted.</source>
        <translation>Es gibt keinen Dungeon: Kein Versuch dieses Seeds wurde angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n {file|files} will be replaced.</source>
        <translation>
            <numerusform>%n Datei wird ersetzt.</numerusform>
            <numerusform>%n Dateien werden ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has more than %2 colours. Convert it to one of the dungeon palettes instead.</source>
        <translation>%1 hat mehr als %2 Farben. Stattdessen in eine der Dungeon-Paletten umwandeln.</translation>
    </message>
    <message>
        <source>%1 has a palette already.</source>
        <translation>%1 hat bereits eine Palette.</translation>
    </message>
    <message numerus="yes">
        <source>%n {autotile|autotiles}</source>
        <translation>
            <numerusform>%n Autokachel</numerusform>
            <numerusform>%n Autokacheln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {tile|tiles}</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>Hatched: could block a door</source>
        <translation>Schraffiert: könnte Tür versperren</translation>
    </message>
    <message>
        <source>The project would be larger than the limit of %1 MB. Export a large sheet as PNG, and remove it.</source>
        <translation>Das Projekt würde die Grenze von %1 MB überschreiten. Einen großen Bogen als PNG exportieren und entfernen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n {dungeon|dungeons}, from seed %1, and the table %2.</source>
        <translation>
            <numerusform>%n Dungeon ab Seed %1 und die Tabelle %2 geschrieben.</numerusform>
            <numerusform>%n Dungeons ab Seed %1 und die Tabelle %2 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length of the critical path</source>
        <translation>Länge des kritischen Pfads</translation>
    </message>
    <message>
        <source>Distance between two rooms</source>
        <translation>Entfernung zweier Räume</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Entrance side of a room</source>
        <translation>Eingangsseite eines Raums</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>The room whose entrance is tested.</source>
        <translation>Der Raum, dessen Eingang geprüft wird.</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>The sides that it must not be entered from.</source>
        <translation>Die Seiten, von denen aus er nicht betreten werden darf.</translation>
    </message>
    <message>
        <source>Overall width</source>
        <translation>Gesamtbreite</translation>
    </message>
    <message>
        <source>Overall height</source>
        <translation>Gesamthöhe</translation>
    </message>
    <message>
        <source>the dungeon of seed %1 breaks the rule %2. %3</source>
        <translation>der Dungeon von Seed %1 verletzt die Regel %2. %3</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Chunks</translation>
    </message>
    <message>
        <source>The chunks that are counted.</source>
        <translation>Die Chunks, die gezählt werden.</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>--link-tileset applies to .tmx and .tmj files only, and none is written.</source>
        <translation>--link-tileset gilt nur für .tmx- und .tmj-Dateien, und es wird keine geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n {dungeon|dungeons}, from seed %1.</source>
        <translation>
            <numerusform>%n Dungeon ab Seed %1 geschrieben.</numerusform>
            <numerusform>%n Dungeons ab Seed %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file has version %1, and this Mortar reads up to version %2. Open it with a newer Mortar.</source>
        <translation>die Datei hat Version %1, und dieses Mortar liest bis Version %2. Öffnen Sie sie mit einem neueren Mortar.</translation>
    </message>
    <message>
        <source>%1 was kept as it is: Mortar did not write it, or it has changed since. Remove it to get a new one.</source>
        <translation>%1 bleibt, wie es ist: Mortar hat es nicht geschrieben, oder es wurde seitdem geändert. Entfernen Sie es, um ein neues zu erhalten.</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Seed %1: %2</translation>
    </message>
    <message>
        <source>%1: WebP needs Qt&apos;s image format plug-ins. Install them, or save the image as PNG.</source>
        <translation>%1: WebP braucht die Bildformat-Plug-ins von Qt. Installieren Sie sie, oder speichern Sie das Bild als PNG.</translation>
    </message>
    <message>
        <source>%1: the image is damaged or cut short.</source>
        <translation>%1: Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>%1: the terrains&apos; names do not say which is the walls. Give --walls with %2.</source>
        <translation>%1: Die Namen der Terrains sagen nicht, welches die Wände sind. Geben Sie --walls mit %2 an.</translation>
    </message>
    <message>
        <source>colour %1 is not RGB, HSB, CMYK, Lab or grey.</source>
        <translation>Farbe %1 ist nicht RGB, HSB, CMYK, Lab oder Grau.</translation>
    </message>
    <message numerus="yes">
        <source>%n {colour was|colours were} converted from CMYK or Lab, and may look different.</source>
        <translation>
            <numerusform>%n Farbe wurde aus CMYK oder Lab umgerechnet; das Aussehen kann abweichen.</numerusform>
            <numerusform>%n Farben wurden aus CMYK oder Lab umgerechnet; das Aussehen kann abweichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the swatches are damaged or cut short at byte %1.</source>
        <translation>die Farbfelder sind bei Byte %1 beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>this is an Aseprite sprite, not Adobe&apos;s swatches. Save its palette as .gpl in Aseprite.</source>
        <translation>das ist ein Aseprite-Sprite, keine Adobe-Farbfelddatei. Speichern Sie seine Palette in Aseprite als .gpl.</translation>
    </message>
    <message>
        <source>The tile set &quot;%1&quot; was not read from a .tsx or .tsj file, so a map cannot refer to one.</source>
        <translation>Der Kachelsatz „%1“ stammt nicht aus einer .tsx- oder .tsj-Datei, daher kann eine Karte auf keine verweisen.</translation>
    </message>
    <message>
        <source>this is a Tiled map, not a tileset. Give the .tsx file that it uses; Tiled&apos;s Export Tileset makes one of an embedded tileset.</source>
        <translation>das ist eine Tiled-Karte, kein Kachelsatz. Geben Sie die .tsx-Datei an, die sie verwendet; einen eingebetteten Kachelsatz kann Tiled als solche exportieren.</translation>
    </message>
    <message>
        <source>this tileset is a collection of images, and Mortar needs one that is cut from a single image.</source>
        <translation>dieser Kachelsatz ist eine Sammlung von Bildern, und Mortar braucht einen, der aus einem einzigen Bild geschnitten ist.</translation>
    </message>
    <message>
        <source>%1 must be whole numbers with commas between them.</source>
        <translation>%1 muss aus ganzen Zahlen mit Kommas dazwischen bestehen.</translation>
    </message>
    <message>
        <source>it names no image file.</source>
        <translation>er nennt keine Bilddatei.</translation>
    </message>
    <message>
        <source>expected two hex digits at character %1.</source>
        <translation>bei Zeichen %1 wurden zwei Hexziffern erwartet.</translation>
    </message>
    <message>
        <source>expected %1 bands of pixels.</source>
        <translation>es wurden %1 Pixelstreifen erwartet.</translation>
    </message>
    <message>
        <source>these pixels are damaged.</source>
        <translation>diese Pixel sind beschädigt.</translation>
    </message>
    <message>
        <source>With this, the project could grow past the limit of %1 MB. Remove a large sheet or pinned dungeon first.</source>
        <translation>Damit könnte das Projekt die Grenze von %1 MB überschreiten. Entfernen Sie zuerst einen großen Bogen oder angehefteten Dungeon.</translation>
    </message>
    <message>
        <source>This dungeon&apos;s JSON could grow past the limit of %1 MB, and would then not open again. Use smaller chunks or fewer rooms.</source>
        <translation>Das JSON dieses Dungeons könnte die Grenze von %1 MB überschreiten und ließe sich dann nicht mehr öffnen. Verwenden Sie kleinere Chunks oder weniger Räume.</translation>
    </message>
    <message numerus="yes">
        <source>This cuts off %n {tile that has|tiles that have} paint or a role.</source>
        <translation>
            <numerusform>Das schneidet %n Kachel mit Farbe oder einer Rolle ab.</numerusform>
            <numerusform>Das schneidet %n Kacheln mit Farbe oder einer Rolle ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {room|rooms} on %1 tiles.</source>
        <translation>
            <numerusform>%n Raum auf %1 Kacheln.</numerusform>
            <numerusform>%n Räume auf %1 Kacheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Socket kind</source>
        <translation>Anschlussart</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n {prefab|prefabs}, with tiles of %2 pixels.</source>
        <translation>
            <numerusform>%1: %n Prefab, mit Kacheln von %2 Pixeln.</numerusform>
            <numerusform>%1: %n Prefabs, mit Kacheln von %2 Pixeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>a quota rules out every prefab in its pool (%1).</source>
        <translation>eine Quote schließt jedes Prefab seines Pools (%1) aus.</translation>
    </message>
    <message numerus="yes">
        <source>no prefab in its pool (%1) has more than %n {socket|sockets}.</source>
        <translation>
            <numerusform>kein Prefab seines Pools (%1) hat mehr als %n Anschluss.</numerusform>
            <numerusform>kein Prefab seines Pools (%1) hat mehr als %n Anschlüsse.</numerusform>
        </translation>
    </message>
    <message>
        <source>every prefab in its pool (%1) would have a socket left that no cap fits: %2.</source>
        <translation>jedem Prefab seines Pools (%1) bliebe ein Anschluss, auf den kein Endstück passt: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n {door|doors}, but %2</source>
        <translation>
            <numerusform>%1 braucht %n Tür, aber %2</numerusform>
            <numerusform>%1 braucht %n Türen, aber %2</numerusform>
        </translation>
    </message>
    <message>
        <source>a filler on the link from %1 needs 2 doors, but %2</source>
        <translation>ein Füllraum der Verbindung von %1 braucht 2 Türen, aber %2</translation>
    </message>
    <message>
        <source>no prefab in the pool of %1 has a socket at the %2, where it must be entered.</source>
        <translation>kein Prefab im Pool von %1 hat %2 einen Anschluss, wo er betreten werden muss.</translation>
    </message>
    <message>
        <source>no door can join</source>
        <translation>keine Tür verbinden kann</translation>
    </message>
    <message>
        <source>no row of %1 fillers can join</source>
        <translation>keine Reihe von %1 Füllräumen verbinden kann</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n {door|doors}, but no prefab in its pool (%2) has a socket for each that a link could use.</source>
        <translation>
            <numerusform>%1 braucht %n Tür, aber kein Prefab seines Pools (%2) hat dafür einen Anschluss, den eine Verbindung nutzen könnte.</numerusform>
            <numerusform>%1 braucht %n Türen, aber kein Prefab seines Pools (%2) hat für jede einen Anschluss, den eine Verbindung nutzen könnte.</numerusform>
        </translation>
    </message>
    <message>
        <source>the quota of %1 asks for at least %2, and no dungeon could have more than %3.</source>
        <translation>die Quote für %1 verlangt mindestens %2, und kein Dungeon könnte mehr als %3 haben.</translation>
    </message>
    <message>
        <source>no room of the sources can be used.</source>
        <translation>kein Raum der Quellen ist verwendbar.</translation>
    </message>
    <message>
        <source>the pool of %1</source>
        <translation>der Pool von %1</translation>
    </message>
    <message>
        <source>the filler pool</source>
        <translation>der Pool der Füllräume</translation>
    </message>
    <message>
        <source>the cap pool</source>
        <translation>der Pool der Endstücke</translation>
    </message>
    <message>
        <source>a quota</source>
        <translation>eine Quote</translation>
    </message>
    <message>
        <source>no prefab with the tag &quot;%1&quot; can be used. %2: %3</source>
        <translation>kein Prefab mit dem Tag „%1“ ist verwendbar. %2: %3</translation>
    </message>
    <message>
        <source>its weight is 0.</source>
        <translation>sein Gewicht ist 0.</translation>
    </message>
    <message>
        <source>no prefab has the tag &quot;%1&quot;. %2</source>
        <translation>kein Prefab hat das Tag „%1“. %2</translation>
    </message>
    <message>
        <source>its tiles are %1 pixels wide, and those of %2 are %3. A dungeon has one tile size.</source>
        <translation>ihre Kacheln sind %1 Pixel breit, die von %2 aber %3. Ein Dungeon hat nur eine Kachelgröße.</translation>
    </message>
    <message numerus="yes">
        <source>%n {tile|tiles} (%1)</source>
        <translation>
            <numerusform>%n Kachel (%1)</numerusform>
            <numerusform>%n Kacheln (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>The socket that closes the cycle</source>
        <translation>Der Anschluss, der den Kreis schließt</translation>
    </message>
    <message>
        <source>LDtk has no groups of layers.</source>
        <translation>LDtk kennt keine Ebenengruppen.</translation>
    </message>
    <message>
        <source>this is not an LDtk project.</source>
        <translation>das ist kein LDtk-Projekt.</translation>
    </message>
    <message>
        <source>nothing is defined with this uid.</source>
        <translation>mit dieser uid ist nichts definiert.</translation>
    </message>
    <message>
        <source>there are %1 cells, and a layer of %2 needs %3.</source>
        <translation>es sind %1 Zellen, und eine Ebene von %2 braucht %3.</translation>
    </message>
    <message>
        <source>the layer %1 uses LDtk&apos;s built-in icons, which only LDtk can draw.</source>
        <translation>die Ebene %1 nutzt LDtks eingebaute Symbole, die nur LDtk zeichnen kann.</translation>
    </message>
    <message>
        <source>LDtk cannot turn a tile, so turned rooms are drawn from a copy of %1.</source>
        <translation>LDtk kann keine Kachel drehen; gedrehte Räume werden daher aus einer Kopie von %1 gezeichnet.</translation>
    </message>
    <message>
        <source>Prefabs that are in no dungeon</source>
        <translation>Prefabs, die in keinem Dungeon vorkommen</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>Räumen</translation>
    </message>
    <message>
        <source>cells in its layers</source>
        <translation>Zellen in ihren Ebenen</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekten</translation>
    </message>
    <message>
        <source>pixels in its images</source>
        <translation>Pixeln in ihren Bildern</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 %2. Split it into several sources.</source>
        <translation>sie überschreitet die Grenze von %1 %2. Bitte in mehrere Quellen aufteilen.</translation>
    </message>
    <message>
        <source>it has no tiles.</source>
        <translation>er hat keine Kacheln.</translation>
    </message>
    <message>
        <source>it is %1 tiles, and the limit is %2 a side.</source>
        <translation>er misst %1 Kacheln, und die Grenze ist %2 pro Seite.</translation>
    </message>
    <message>
        <source>there is no room in it. Give an LDtk project, or Tiled maps or their folder or world.</source>
        <translation>darin ist kein Raum. Bitte ein LDtk-Projekt angeben, oder Tiled-Karten, ihren Ordner oder ihre Welt.</translation>
    </message>
    <message>
        <source>There are %1 sources, and the limit is %2. Give their folder instead.</source>
        <translation>Es sind %1 Quellen, und die Grenze ist %2. Bitte stattdessen ihren Ordner angeben.</translation>
    </message>
    <message>
        <source>its tiles are %1 pixels wide, and those of the other rooms are %2.</source>
        <translation>seine Kacheln sind %1 Pixel breit, die der anderen Räume aber %2.</translation>
    </message>
    <message>
        <source>this is not a Tiled map.</source>
        <translation>das ist keine Tiled-Karte.</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal ones can be joined.</source>
        <translation>die Karte ist %1, und nur orthogonale lassen sich verbinden.</translation>
    </message>
    <message>
        <source>its tiles are %1 pixels, and only square ones can be used.</source>
        <translation>ihre Kacheln messen %1 Pixel, und nur quadratische sind verwendbar.</translation>
    </message>
    <message>
        <source>it has more than %1 layers.</source>
        <translation>sie hat mehr als %1 Ebenen.</translation>
    </message>
    <message>
        <source>the tileset %1 has no tile %2.</source>
        <translation>der Kachelsatz %1 hat keine Kachel %2.</translation>
    </message>
    <message>
        <source>tile %1 is in no tileset.</source>
        <translation>Kachel %1 ist in keinem Kachelsatz.</translation>
    </message>
    <message>
        <source>cell %1 is &quot;%2&quot;, which is no tile.</source>
        <translation>Zelle %1 ist „%2“, und das ist keine Kachel.</translation>
    </message>
    <message>
        <source>there are more than %1 files here. Give the folder of the rooms alone.</source>
        <translation>hier liegen mehr als %1 Dateien. Bitte nur den Ordner der Räume angeben.</translation>
    </message>
    <message>
        <source>it is a dungeon that Mortar has exported.</source>
        <translation>es ist ein Dungeon, den Mortar exportiert hat.</translation>
    </message>
    <message>
        <source>%1 must be a number, and is &quot;%2&quot;.</source>
        <translation>%1 muss eine Zahl sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>These rooms make no dungeon: %1</source>
        <translation>Diese Räume ergeben keinen Dungeon: %1</translation>
    </message>
    <message>
        <source>they overlap wherever their sockets meet.</source>
        <translation>sie überlappen sich überall, wo ihre Anschlüsse sich treffen.</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>Endstück %1</translation>
    </message>
    <message>
        <source>%1, %2 wide</source>
        <translation>%1, %2 breit</translation>
    </message>
    <message>
        <source>%1, %2 wide, of the kind &quot;%3&quot;</source>
        <translation>%1, %2 breit, der Art „%3“</translation>
    </message>
    <message>
        <source>any prefab</source>
        <translation>jedes Prefab</translation>
    </message>
    <message>
        <source>a socket must lie on the room&apos;s edge.</source>
        <translation>ein Anschluss muss am Rand des Raums liegen.</translation>
    </message>
    <message>
        <source>two sockets cannot overlap.</source>
        <translation>zwei Anschlüsse dürfen sich nicht überlappen.</translation>
    </message>
    <message>
        <source>it has no socket, so no door could lead into it.</source>
        <translation>er hat keinen Anschluss, also könnte keine Tür hineinführen.</translation>
    </message>
    <message>
        <source>it has %1 sockets, and the limit is %2.</source>
        <translation>er hat %1 Anschlüsse, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>its weight is %1, which is not a number from 0 to %2.</source>
        <translation>sein Gewicht ist %1, und das ist keine Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>no room has a field or property &quot;%1&quot;.</source>
        <translation>kein Raum hat ein Feld oder eine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>no room has a layer &quot;%1&quot;. %2</source>
        <translation>kein Raum hat eine Ebene „%1“. %2</translation>
    </message>
    <message>
        <source>no object has the type &quot;%1&quot;, so there are no sockets. %2</source>
        <translation>kein Objekt hat den Typ „%1“, also gibt es keine Anschlüsse. %2</translation>
    </message>
    <message>
        <source>no object has the property &quot;%1&quot;, so there are no sockets. %2</source>
        <translation>kein Objekt hat die Eigenschaft „%1“, also gibt es keine Anschlüsse. %2</translation>
    </message>
    <message>
        <source>in %1, a marker does not lie at the room&apos;s edge, and so is no socket.</source>
        <translation>in %1 liegt eine Markierung nicht am Rand des Raums und ist daher kein Anschluss.</translation>
    </message>
    <message>
        <source>in %1, a socket lies on solid tiles. A door there is left for the game to open, unless the source says &quot;carve&quot;.</source>
        <translation>in %1 liegt ein Anschluss auf festen Kacheln. Eine Tür dort muss das Spiel öffnen, außer die Quelle sagt „carve“.</translation>
    </message>
    <message>
        <source>this room is not the size of its prefab.</source>
        <translation>dieser Raum hat nicht die Größe seines Prefabs.</translation>
    </message>
    <message>
        <source>this is for prefabs, and the recipe has no &quot;sources&quot;.</source>
        <translation>das gilt für Prefabs, und das Rezept hat keine „sources“.</translation>
    </message>
    <message>
        <source>this is for chunk rooms. In a recipe with &quot;sources&quot;, all rooms are prefabs.</source>
        <translation>das gilt für Chunk-Räume. In einem Rezept mit „sources“ sind alle Räume Prefabs.</translation>
    </message>
    <message>
        <source>without &quot;sources&quot;, a pool names templates. The room then needs a &quot;size&quot;, and no &quot;template&quot;.</source>
        <translation>ohne „sources“ nennt ein Pool Vorlagen. Der Raum braucht dann „size“ und kein „template“.</translation>
    </message>
    <message>
        <source>this needs the key min, max or both.</source>
        <translation>das braucht den Schlüssel min, max oder beide.</translation>
    </message>
    <message>
        <source>give the file or folder of the rooms.</source>
        <translation>bitte die Datei oder den Ordner der Räume angeben.</translation>
    </message>
    <message>
        <source>this does not fit the rest of the file.</source>
        <translation>das passt nicht zum Rest der Datei.</translation>
    </message>
    <message>
        <source>expected one entry for each of the recipe&apos;s sources.</source>
        <translation>erwartet wird ein Eintrag für jede Quelle des Rezepts.</translation>
    </message>
    <message>
        <source>tiles from left to right</source>
        <translation>Kacheln von links nach rechts</translation>
    </message>
    <message>
        <source>tiles from top to bottom</source>
        <translation>Kacheln von oben nach unten</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>right</source>
        <comment>facing</comment>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>left</source>
        <comment>facing</comment>
        <translation>nach links</translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would cover a socket that %1 still needs</source>
        <translation>
            <numerusform>%n Stelle würde einen Anschluss verdecken, den %1 noch braucht</numerusform>
            <numerusform>%n Stellen würden einen Anschluss verdecken, den %1 noch braucht</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no socket left that this door may use</source>
        <translation>%1 hat keinen Anschluss mehr, den diese Tür nutzen darf</translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would leave it too few clear sockets</source>
        <translation>
            <numerusform>%n Stelle ließe ihm zu wenige freie Anschlüsse</numerusform>
            <numerusform>%n Stellen ließen ihm zu wenige freie Anschlüsse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the cycle to %1 misses by %n {tile|tiles}</source>
        <translation>
            <numerusform>der Kreis verfehlt %1 um %n Kachel</numerusform>
            <numerusform>der Kreis verfehlt %1 um %n Kacheln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would leave no space for a cap</source>
        <translation>
            <numerusform>%n Stelle ließe keinen Platz für ein Endstück</numerusform>
            <numerusform>%n Stellen ließen keinen Platz für ein Endstück</numerusform>
        </translation>
    </message>
    <message>
        <source>the same prefab may not follow %1</source>
        <translation>auf %1 darf nicht dasselbe Prefab folgen</translation>
    </message>
    <message numerus="yes">
        <source>misses by %n {tile|tiles}</source>
        <translation>
            <numerusform>verfehlt um %n Kachel</numerusform>
            <numerusform>verfehlt um %n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>no socket fits</source>
        <translation>kein Anschluss passt</translation>
    </message>
    <message>
        <source>no space for a cap</source>
        <translation>kein Platz für ein Endstück</translation>
    </message>
    <message>
        <source>quota</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>twice in a row</source>
        <translation>zweimal hintereinander</translation>
    </message>
    <message>
        <source>the gaps in the border</source>
        <translation>die Lücken im Rand</translation>
    </message>
    <message>
        <source>the gaps between two walls</source>
        <translation>die Lücken zwischen zwei Wänden</translation>
    </message>
    <message>
        <source>the objects of type %1</source>
        <translation>die Objekte vom Typ %1</translation>
    </message>
    <message>
        <source>what is on the layer %1</source>
        <translation>was auf der Ebene %1 liegt</translation>
    </message>
    <message>
        <source>the objects with the property %1</source>
        <translation>die Objekte mit der Eigenschaft %1</translation>
    </message>
    <message>
        <source>the tiles&apos; collision shapes</source>
        <translation>die Kollisionsformen der Kacheln</translation>
    </message>
    <message>
        <source>the layer %1</source>
        <translation>die Ebene %1</translation>
    </message>
    <message>
        <source>the layer %1, where it has %2</source>
        <translation>die Ebene %1, wo sie %2 hat</translation>
    </message>
    <message>
        <source>a cap with its socket at the %1</source>
        <translation>ein Endstück mit dem Anschluss %1</translation>
    </message>
    <message>
        <source>a corridor from %1, to %2</source>
        <translation>einen Gang von %1 nach %2</translation>
    </message>
    <message>
        <source>a corridor that turns from %1 to %2</source>
        <translation>einen Gang, der von %1 nach %2 abbiegt</translation>
    </message>
    <message numerus="yes">
        <source>a straight corridor of %n {tile|tiles} from %1 to %2</source>
        <translation>
            <numerusform>einen geraden Gang von %n Kachel, von %1 nach %2</numerusform>
            <numerusform>einen geraden Gang von %n Kacheln, von %1 nach %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Never used</source>
        <translation>Nie genutzt</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Weil</translation>
    </message>
    <message>
        <source>Seal them</source>
        <translation>Zumauern</translation>
    </message>
    <message>
        <source>Cap them</source>
        <translation>Mit Endstücken schließen</translation>
    </message>
    <message>
        <source>Keep them open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Forbid them</source>
        <translation>Verbieten</translation>
    </message>
    <message>
        <source>Footprint (area)</source>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>Allow prefabs to be mirrored</source>
        <translation>Das Spiegeln von Prefabs erlauben</translation>
    </message>
    <message>
        <source>Allow prefabs to be turned</source>
        <translation>Das Drehen von Prefabs erlauben</translation>
    </message>
    <message>
        <source>Seal unused sockets</source>
        <translation>Ungenutzte Anschlüsse zumauern</translation>
    </message>
    <message>
        <source>Allow the same prefab twice in a row</source>
        <translation>Dasselbe Prefab zweimal hintereinander erlauben</translation>
    </message>
    <message>
        <source>Loosen the quota of %1: %2 instead of %3</source>
        <translation>Die Quote für %1 lockern: %2 statt %3</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Zeichnen: %1</translation>
    </message>
    <message>
        <source>a filler (%1)</source>
        <translation>einen Füllraum (%1)</translation>
    </message>
    <message>
        <source>The planner gave up after %1 steps: %2.</source>
        <translation>Der Planer gab nach %1 Schritten auf: %2.</translation>
    </message>
    <message>
        <source>Steps: %1    Keys: %3</source>
        <translation>Schritte: %1    Schlüssel: %3</translation>
    </message>
    <message>
        <source>one of the limits must stay.</source>
        <translation>eine der Grenzen muss bleiben.</translation>
    </message>
    <message>
        <source>a weight is a number from 0 to %1.</source>
        <translation>ein Gewicht ist eine Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>A recipe of prefabs must keep one source. File &gt; New starts a recipe without any.</source>
        <translation>Ein Rezept mit Prefabs muss eine Quelle behalten. Datei &gt; Neu beginnt ein Rezept ohne Quellen.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Count of chunks, objects or rooms</source>
        <translation>Anzahl der Chunks, Objekte oder Räume</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The types of object that are counted.</source>
        <translation>Die Objekttypen, die gezählt werden.</translation>
    </message>
    <message>
        <source>The rooms with any of these tags are counted.</source>
        <translation>Gezählt werden die Räume mit einem dieser Tags.</translation>
    </message>
    <message>
        <source>one-way doors keep the player out of %1.</source>
        <translation>Einwegtüren halten den Spieler von %1 fern.</translation>
    </message>
    <message>
        <source>no room has the tag &quot;%1&quot;. %2</source>
        <translation>kein Raum hat das Tag „%1“. %2</translation>
    </message>
    <message>
        <source>no prefab has a marker for the spawn table %1.</source>
        <translation>kein Prefab hat eine Markierung für die Spawn-Tabelle %1.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>No object lies on the critical path of an accepted dungeon.</source>
        <translation>Auf dem kritischen Pfad eines angenommenen Dungeons liegt kein Objekt.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n {dungeon|dungeons}</source>
        <translation>
            <numerusform>Mittel aus %n Dungeon</numerusform>
            <numerusform>Mittel aus %n Dungeons</numerusform>
        </translation>
    </message>
    <message>
        <source>filler</source>
        <translation>Füllraum</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer aus %1</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>kein Schlüssel</translation>
    </message>
    <message>
        <source>stuck, with %1</source>
        <translation>steckt fest (%1)</translation>
    </message>
    <message>
        <source>player, with %1</source>
        <translation>Spieler (%1)</translation>
    </message>
    <message>
        <source>The player&apos;s walk, with the keys in hand</source>
        <translation>Der Weg des Spielers, mit den Schlüsseln in der Hand</translation>
    </message>
    <message>
        <source>key spent</source>
        <translation>Schlüssel verbraucht</translation>
    </message>
    <message>
        <source>Hatched: cannot be passed</source>
        <translation>Schraffiert: nicht passierbar</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>What the player meets along the critical path</source>
        <translation>Was dem Spieler auf dem kritischen Pfad begegnet</translation>
    </message>
    <message>
        <source>One-way door</source>
        <translation>Einwegtür</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>Einweg</translation>
    </message>
    <message>
        <source>shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Make the door from %1 to %2 two-way</source>
        <translation>Die Tür von %1 nach %2 in beide Richtungen öffnen</translation>
    </message>
    <message>
        <source>Take the lock off the door from %1 to %2</source>
        <translation>Das Schloss von der Tür von %1 nach %2 entfernen</translation>
    </message>
    <message>
        <source>Put one more %1 in %2</source>
        <translation>%1 noch einmal in %2 legen</translation>
    </message>
    <message>
        <source>Move one %1 from %2 to %3</source>
        <translation>%1 einmal von %2 nach %3 verlegen</translation>
    </message>
    <message>
        <source>To go on without a proof, set &quot;soft_locks&quot; to &quot;allow&quot;.</source>
        <translation>Um ohne Beweis fortzufahren, &quot;soft_locks&quot; auf &quot;allow&quot; setzen.</translation>
    </message>
    <message>
        <source>exports have a property &quot;%1&quot; of Mortar&apos;s own. Choose another name.</source>
        <translation>Exporte haben schon eine Eigenschaft „%1“ von Mortar. Bitte einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its choices. %2</source>
        <translation>„%1“ steht nicht zur Auswahl. %2</translation>
    </message>
    <message>
        <source>a text has up to %1 characters, and no control characters.</source>
        <translation>ein Text hat bis zu %1 Zeichen und keine Steuerzeichen.</translation>
    </message>
    <message>
        <source>give one ASCII letter, digit or mark that no other tile has.</source>
        <translation>einen ASCII-Buchstaben, eine Ziffer oder ein Zeichen angeben, das keine andere Kachel hat.</translation>
    </message>
    <message>
        <source>there is no spawn table &quot;%1&quot;. %2</source>
        <translation>es gibt keine Spawn-Tabelle „%1“. %2</translation>
    </message>
    <message>
        <source>give types or a table, not both.</source>
        <translation>Typen oder eine Tabelle angeben, nicht beides.</translation>
    </message>
    <message>
        <source>objects of type %1</source>
        <translation>Objekte vom Typ %1</translation>
    </message>
    <message>
        <source>rooms tagged %1</source>
        <translation>Räume mit dem Tag %1</translation>
    </message>
    <message>
        <source>The door from %1 to %2 opens only from the other side.</source>
        <translation>Die Tür von %1 nach %2 öffnet sich nur von der anderen Seite.</translation>
    </message>
    <message>
        <source>A player who takes the one-way door from %1 to %2 can be stuck.</source>
        <translation>Wer die Einwegtür von %1 nach %2 nimmt, kann feststecken.</translation>
    </message>
    <message>
        <source>A player who spends %1 on the door from %2 to %3 can be stuck.</source>
        <translation>Wer %1 an der Tür von %2 nach %3 verbraucht, kann feststecken.</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Soft lock</source>
        <translation>Softlock</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Whatever a player does, the exit can still be reached.</source>
        <translation>Was ein Spieler auch tut, der Ausgang bleibt erreichbar.</translation>
    </message>
    <message>
        <source>No player can reach the exit.</source>
        <translation>Kein Spieler kann den Ausgang erreichen.</translation>
    </message>
    <message>
        <source>In the variant %1: %2</source>
        <translation>In der Variante %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 variants {is|are} not safe, and will be rejected. %2</source>
        <translation>
            <numerusform>%n von %1 Varianten ist nicht sicher und wird abgelehnt. %2</numerusform>
            <numerusform>%n von %1 Varianten sind nicht sicher und werden abgelehnt. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The player starts in %1.</source>
        <translation>Der Spieler beginnt in %1.</translation>
    </message>
    <message>
        <source>Through the one-way door to %1.</source>
        <translation>Durch die Einwegtür nach %1.</translation>
    </message>
    <message>
        <source>On to %1.</source>
        <translation>Weiter nach %1.</translation>
    </message>
    <message>
        <source>Spends %1.</source>
        <translation>Verbraucht %1.</translation>
    </message>
    <message>
        <source>Finds %1.</source>
        <translation>Findet %1.</translation>
    </message>
    <message>
        <source>No key in hand.</source>
        <translation>Kein Schlüssel in der Hand.</translation>
    </message>
    <message>
        <source>In hand: %1.</source>
        <translation>In der Hand: %1.</translation>
    </message>
    <message>
        <source>The exit is out of reach.</source>
        <translation>Der Ausgang ist unerreichbar.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a key and a room</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Of dungeons</source>
        <translation>Anteil der Dungeons</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>trifft nicht zu</translation>
    </message>
    <message>
        <source>no player can be stuck</source>
        <translation>kein Spieler kann feststecken</translation>
    </message>
    <message>
        <source>a player can be stuck</source>
        <translation>ein Spieler kann feststecken</translation>
    </message>
    <message>
        <source>It opens only from the other side.</source>
        <translation>Sie öffnet sich nur von der anderen Seite.</translation>
    </message>
    <message>
        <source>Steps: %1    Hazards stepped on: %2    Keys: %3</source>
        <translation>Schritte: %1    Betretene Gefahren: %2    Schlüssel: %3</translation>
    </message>
    <message>
        <source>You are stuck: the exit can no longer be reached.</source>
        <translation>Festgesteckt: Der Ausgang ist nicht mehr erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n {room|rooms}</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the choices, with commas between them.</source>
        <translation>Die Auswahlwerte mit Kommas dazwischen eingeben.</translation>
    </message>
    <message>
        <source>%1: there are %2 dungeons in it. Choose one with --pin.</source>
        <translation>%1: Die Datei enthält %2 Dungeons. Einen mit --pin wählen.</translation>
    </message>
    <message>
        <source>--%1 %2: the dungeon has no room of this name, and its ids run from 0 to %3. %4</source>
        <translation>--%1 %2: Der Dungeon hat keinen Raum dieses Namens, und seine IDs reichen von 0 bis %3. %4</translation>
    </message>
    <message>
        <source>Name rooms with either --keep or --only.</source>
        <translation>Räume entweder mit --keep oder mit --only angeben.</translation>
    </message>
    <message>
        <source>%1 is gone or has changed, so only the prefabs that the dungeon already has are used.</source>
        <translation>%1 fehlt oder hat sich geändert; daher werden nur die Prefabs verwendet, die der Dungeon schon hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1, seed %2: kept %n {room|rooms}, and laid out %3 again.</source>
        <translation>
            <numerusform>%1, Seed %2: %n Raum behalten und %3 neu angeordnet.</numerusform>
            <numerusform>%1, Seed %2: %n Räume behalten und %3 neu angeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way leads to the exit</source>
        <translation>Kein Weg führt zum Ausgang</translation>
    </message>
    <message numerus="yes">
        <source>Exit path: %1 steps, %n {door|doors}</source>
        <translation>
            <numerusform>Pfad zum Ausgang: %1 Schritte, %n Tür</numerusform>
            <numerusform>Pfad zum Ausgang: %1 Schritte, %n Türen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No safe way on foot; from door to door, the exit path has %n {door|doors}</source>
        <translation>
            <numerusform>Kein sicherer Fußweg; von Tür zu Tür hat der Pfad zum Ausgang %n Tür</numerusform>
            <numerusform>Kein sicherer Fußweg; von Tür zu Tür hat der Pfad zum Ausgang %n Türen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exit path: %n {door|doors}</source>
        <translation>
            <numerusform>Pfad zum Ausgang: %n Tür</numerusform>
            <numerusform>Pfad zum Ausgang: %n Türen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rooms on the critical path</source>
        <translation>Räume auf dem kritischen Pfad</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>%1 and %2 do not meet where a door could be.</source>
        <translation>%1 und %2 berühren sich an keiner Stelle, die eine Tür haben könnte.</translation>
    </message>
    <message>
        <source>No doors lead from %1 to %2.</source>
        <translation>Keine Türen führen von %1 nach %2.</translation>
    </message>
    <message numerus="yes">
        <source>The link from %1 to %2 has %n {filler|fillers}, and the recipe asks for %3 to %4.</source>
        <translation>
            <numerusform>Die Verbindung von %1 nach %2 hat %n Füllraum; das Rezept verlangt %3 bis %4.</numerusform>
            <numerusform>Die Verbindung von %1 nach %2 hat %n Füllräume; das Rezept verlangt %3 bis %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not be entered from the %2.</source>
        <translation>%1 darf nicht von %2 betreten werden.</translation>
    </message>
    <message>
        <source>a plain door</source>
        <translation>eine einfache Tür</translation>
    </message>
    <message>
        <source>No door leads to %1.</source>
        <translation>Keine Tür führt zu %1.</translation>
    </message>
    <message>
        <source>No layout was found.</source>
        <translation>Es wurde keine Anordnung gefunden.</translation>
    </message>
    <message>
        <source>Nothing fits around the kept rooms. In the way: %1.</source>
        <translation>Um die behaltenen Räume herum passt nichts. Im Weg: %1.</translation>
    </message>
    <message>
        <source>No safe way leads through the door from %1 to %2.</source>
        <translation>Kein sicherer Weg führt durch die Tür von %1 nach %2.</translation>
    </message>
    <message>
        <source>No safe way leads to the %1 in %2.</source>
        <translation>Kein sicherer Weg führt zu %1 in %2.</translation>
    </message>
    <message>
        <source>Cut off: %1.</source>
        <translation>Abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>%1 overlaps %2.</source>
        <translation>%1 überlappt %2.</translation>
    </message>
    <message>
        <source>%1 can be left at tile %2, %3, where there is no door.</source>
        <translation>%1 lässt sich bei Kachel %2, %3 verlassen, wo keine Tür ist.</translation>
    </message>
    <message>
        <source>There is no exit.</source>
        <translation>Es gibt keinen Ausgang.</translation>
    </message>
    <message>
        <source>There is no player.</source>
        <translation>Es gibt keine Spielfigur.</translation>
    </message>
    <message>
        <source>The player stands in a wall or on a hazard.</source>
        <translation>Die Spielfigur steht in einer Wand oder auf einer Gefahr.</translation>
    </message>
    <message>
        <source>only a 2x2 filler has bricks, in one chunk.</source>
        <translation>nur ein Füllraum von 2x2 hat Ziegel, und zwar in einem Chunk.</translation>
    </message>
    <message>
        <source>%1 tiles, prefab %2</source>
        <translation>%1 Kacheln, Prefab %2</translation>
    </message>
    <message>
        <source>%1, template %2</source>
        <translation>%1, Vorlage %2</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>gibt %1</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>Tags: %1</translation>
    </message>
    <message>
        <source>Door from %1 to %2</source>
        <translation>Tür von %1 nach %2</translation>
    </message>
    <message>
        <source>in %1, at tile %2, %3</source>
        <translation>in %1, auf Kachel %2, %3</translation>
    </message>
    <message>
        <source>no rooms overlap</source>
        <translation>keine Räume überlappen</translation>
    </message>
    <message>
        <source>No two rooms share a place.</source>
        <translation>Keine zwei Räume teilen sich einen Platz.</translation>
    </message>
    <message>
        <source>no hole in a wall</source>
        <translation>kein Loch in einer Wand</translation>
    </message>
    <message>
        <source>Each room can be left only by its doors.</source>
        <translation>Jeder Raum lässt sich nur durch seine Türen verlassen.</translation>
    </message>
    <message>
        <source>A safe way leads to each door, to the exit, and to each object that must be reached.</source>
        <translation>Ein sicherer Weg führt zu jeder Tür, zum Ausgang und zu jedem Objekt, das erreichbar sein muss.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>%1, seed %2: %3</source>
        <translation>%1, Seed %2: %3</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Nothing to edit</source>
        <translation>Nichts zu bearbeiten</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Drag one to move them all, or use the arrow keys.</source>
        <translation>Eines ziehen, um alle zu verschieben, oder die Pfeiltasten verwenden.</translation>
    </message>
    <message>
        <source>Where the door could be</source>
        <translation>Mögliche Plätze der Tür</translation>
    </message>
    <message>
        <source>Drawn at %1 tiles, and shown as it comes out at %2</source>
        <translation>Mit %1 Kacheln gezeichnet; gezeigt ist das Ergebnis bei %2</translation>
    </message>
    <message>
        <source>the loop from %1 back into itself cannot close with its fillers (%2).</source>
        <translation>die Schleife von %1 zurück in denselben Raum lässt sich mit ihren Füllräumen (%2) nicht schließen.</translation>
    </message>
    <message>
        <source>That is because of %1.</source>
        <translation>Das liegt an %1.</translation>
    </message>
    <message>
        <source>It would help to %1.</source>
        <translation>Abhilfe: %1.</translation>
    </message>
    <message>
        <source>let %1 be entered from any side</source>
        <translation>%1 von jeder Seite betreten lassen</translation>
    </message>
    <message numerus="yes">
        <source>allow %n {filler|fillers} on the link from %1</source>
        <translation>
            <numerusform>%n Füllraum auf der Verbindung von %1 erlauben</numerusform>
            <numerusform>%n Füllräume auf der Verbindung von %1 erlauben</numerusform>
        </translation>
    </message>
    <message>
        <source>make %1 %2</source>
        <translation>%1 auf %2 bringen</translation>
    </message>
    <message>
        <source>any filler</source>
        <translation>jeden Füllraum</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>compact</source>
        <translation>kompakt</translation>
    </message>
    <message>
        <source>natural</source>
        <translation>natürlich</translation>
    </message>
    <message>
        <source>sprawling</source>
        <translation>weitläufig</translation>
    </message>
    <message>
        <source>width %1</source>
        <translation>Breite %1</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>Use the backtrack planner</source>
        <translation>Den Planer backtrack verwenden</translation>
    </message>
    <message>
        <source>Make the spread %1</source>
        <translation>Die Ausdehnung auf %1 stellen</translation>
    </message>
    <message numerus="yes">
        <source>Allow %n more {filler|fillers} on every link</source>
        <translation>
            <numerusform>Auf jeder Verbindung %n Füllraum mehr erlauben</numerusform>
            <numerusform>Auf jeder Verbindung %n Füllräume mehr erlauben</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every link its fewest fillers</source>
        <translation>Jeder Verbindung ihre kleinste Zahl von Füllräumen geben</translation>
    </message>
    <message>
        <source>Give every link its most fillers</source>
        <translation>Jeder Verbindung ihre größte Zahl von Füllräumen geben</translation>
    </message>
    <message>
        <source>Set the fillers from %1: %2 instead of %3</source>
        <translation>Füllräume von %1: %2 statt %3</translation>
    </message>
    <message>
        <source>Use only fillers of %1</source>
        <translation>Nur Füllräume von %1 verwenden</translation>
    </message>
    <message>
        <source>Let %1 be entered from any side</source>
        <translation>%1 von jeder Seite betreten lassen</translation>
    </message>
    <message>
        <source>Set the chance of %1 to %2 instead of %3</source>
        <translation>Die Wahrscheinlichkeit von %1 auf %2 statt %3 setzen</translation>
    </message>
    <message>
        <source>The recipe reaches %1 as it is.</source>
        <translation>Das Rezept erreicht %1 schon so.</translation>
    </message>
    <message numerus="yes">
        <source>%n {change reaches|changes reach} %1.</source>
        <translation>
            <numerusform>%n Änderung erreicht %1.</numerusform>
            <numerusform>%n Änderungen erreichen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No changes were found that reach %1.</source>
        <translation>Es wurden keine Änderungen gefunden, die %1 erreichen.</translation>
    </message>
    <message>
        <source>No changes were found that reach %1 with the rules as they are.</source>
        <translation>Es wurden keine Änderungen gefunden, die %1 bei unveränderten Regeln erreichen.</translation>
    </message>
    <message>
        <source>%1 Of %2 fresh attempts, %3 are accepted (%4 to %5).</source>
        <translation>%1 Von %2 frischen Versuchen werden %3 angenommen (%4 bis %5).</translation>
    </message>
    <message>
        <source>What comes nearest</source>
        <translation>Was am nächsten kommt</translation>
    </message>
    <message>
        <source>Fillers need at least one size.</source>
        <translation>Füllräume brauchen mindestens eine Größe.</translation>
    </message>
    <message>
        <source>This is not a pack. To make one, run mortar pack.</source>
        <translation>Das ist kein Paket. Zum Erstellen mortar pack ausführen.</translation>
    </message>
    <message>
        <source>This pack is larger than the limit of %1 MB.</source>
        <translation>Dieses Paket ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>This pack has the format version %1, and this library reads up to %2. Use a newer one.</source>
        <translation>Dieses Paket hat die Formatversion %1, und diese Bibliothek liest bis %2. Eine neuere verwenden.</translation>
    </message>
    <message>
        <source>This pack is cut short or damaged. Copy it again, as a binary file.</source>
        <translation>Dieses Paket ist abgeschnitten oder beschädigt. Noch einmal als Binärdatei kopieren.</translation>
    </message>
    <message>
        <source>No dungeon could be timed.</source>
        <translation>Kein Dungeon konnte gemessen werden.</translation>
    </message>
    <message>
        <source>None of %1 attempts was accepted, so seeds may well run out of attempts. To see why, run a survey.</source>
        <translation>Keiner von %1 Versuchen wurde angenommen, daher können Seeds die Versuche ausgehen. Eine Statistik zeigt, warum.</translation>
    </message>
    <message>
        <source>The size of the options is not set.</source>
        <translation>Die Größe der Optionen ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>max_attempts must be from 0 to %1.</source>
        <translation>max_attempts muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>There is no pack to generate from.</source>
        <translation>Es gibt kein Paket, aus dem erzeugt werden könnte.</translation>
    </message>
    <message>
        <source>expected wall, bricks, water, carpet, or &quot;tile NAME&quot; for a recipe&apos;s own kind.</source>
        <translation>erwartet: wall, bricks, water, carpet oder &quot;tile NAME&quot; für eine eigene Art des Rezepts.</translation>
    </message>
    <message>
        <source>expected a number from 0 to %1 for each --at, with commas between them.</source>
        <translation>erwartet: für jedes --at eine Zahl von 0 bis %1, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>give either this or --set.</source>
        <translation>entweder dies oder --set angeben.</translation>
    </message>
    <message>
        <source>A layer needs a transparent colour, and the palette is full. Make one of its entries transparent.</source>
        <translation>Eine Ebene braucht eine durchsichtige Farbe, und die Palette ist voll. Einen ihrer Einträge durchsichtig machen.</translation>
    </message>
    <message>
        <source>%1: the layout %2 takes %3 tiles from column %4, row %5, but the sheet has only %6 tiles of %7 pixels.</source>
        <translation>%1: Die Anordnung %2 braucht %3 Kacheln ab Spalte %4, Zeile %5, aber der Bogen hat nur %6 Kacheln zu %7 Pixeln.</translation>
    </message>
    <message>
        <source>%1 has no autotiles for the role &quot;%2&quot;.</source>
        <translation>%1 hat keine Autotiles für die Rolle „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>Made the 47 wall tiles in %n {variant|variants}.</source>
        <translation>
            <numerusform>Die 47 Wandkacheln wurden in %n Variante erzeugt.</numerusform>
            <numerusform>Die 47 Wandkacheln wurden in %n Varianten erzeugt.</numerusform>
        </translation>
    </message>
    <message>
        <source>only the first frame is used.</source>
        <translation>nur das erste Einzelbild wird verwendet.</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; lies in another file, and is not drawn.</source>
        <translation>der Kachelsatz „%1“ liegt in einer anderen Datei und wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>%1: this is not a PNG, GIF, BMP, WebP or Aseprite image.</source>
        <translation>%1: Dies ist kein PNG-, GIF-, BMP-, WebP- oder Aseprite-Bild.</translation>
    </message>
    <message>
        <source>%1: an image of %2 pixels may have up to %3 layers.</source>
        <translation>%1: Ein Bild von %2 Pixeln darf bis zu %3 Ebenen haben.</translation>
    </message>
    <message>
        <source>packed</source>
        <comment>art</comment>
        <translation>gepackt</translation>
    </message>
    <message>
        <source>brick</source>
        <comment>art</comment>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>ashlar</source>
        <comment>art</comment>
        <translation>Quader</translation>
    </message>
    <message>
        <source>mixed</source>
        <comment>art</comment>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>castle</source>
        <comment>art</comment>
        <translation>Burg</translation>
    </message>
    <message>
        <source>ruin</source>
        <comment>art</comment>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>cave</source>
        <comment>art</comment>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Risse</translation>
    </message>
    <message>
        <source>How many stones are cracked, from 0 to 100.</source>
        <translation>Wie viele Steine gesprungen sind, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Kerben</translation>
    </message>
    <message>
        <source>How many corners are chipped, from 0 to 100.</source>
        <translation>Wie viele Ecken abgeschlagen sind, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>How much moss grows in the mortar, from 0 to 100.</source>
        <translation>Wie viel Moos im Mörtel wächst, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>How many stones have fallen out, from 0 to 100.</source>
        <translation>Wie viele Steine herausgefallen sind, von 0 bis 100.</translation>
    </message>
    <message>
        <source>top</source>
        <comment>neighbour</comment>
        <translation>oben</translation>
    </message>
    <message>
        <source>top right</source>
        <comment>neighbour</comment>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>right</source>
        <comment>neighbour</comment>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom right</source>
        <comment>neighbour</comment>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>bottom</source>
        <comment>neighbour</comment>
        <translation>unten</translation>
    </message>
    <message>
        <source>bottom left</source>
        <comment>neighbour</comment>
        <translation>unten links</translation>
    </message>
    <message>
        <source>left</source>
        <comment>neighbour</comment>
        <translation>links</translation>
    </message>
    <message>
        <source>top left</source>
        <comment>neighbour</comment>
        <translation>oben links</translation>
    </message>
    <message>
        <source>The layer %1 is hidden. Show it, or choose another.</source>
        <translation>Die Ebene %1 ist verborgen. Einblenden oder eine andere wählen.</translation>
    </message>
    <message>
        <source>entrance to %1</source>
        <translation>Eingang zu %1</translation>
    </message>
    <message>
        <source>everything can be walked to</source>
        <translation>alles ist zu Fuß erreichbar</translation>
    </message>
    <message>
        <source>soft locks</source>
        <translation>Softlocks</translation>
    </message>
    <message>
        <source>every room has a place</source>
        <translation>jeder Raum hat einen Platz</translation>
    </message>
    <message>
        <source>give this only once.</source>
        <translation>nur einmal angeben.</translation>
    </message>
    <message>
        <source>--%1 has no effect with --tileset.</source>
        <translation>--%1 hat mit --tileset keine Wirkung.</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; has another type in this recipe.</source>
        <translation>die Eigenschaft „%1“ hat in diesem Rezept einen anderen Typ.</translation>
    </message>
    <message>
        <source>holes in walls are not looked for</source>
        <translation>nach Löchern in Wänden wird nicht gesucht</translation>
    </message>
    <message numerus="yes">
        <source>%n pinned {dungeon is|dungeons are} drawn with %1, and will look different without it.</source>
        <translation>
            <numerusform>%n angehefteter Dungeon wird mit %1 gezeichnet und sieht danach anders aus.</numerusform>
            <numerusform>%n angeheftete Dungeons werden mit %1 gezeichnet und sehen danach anders aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1, there is no layer &quot;%2&quot;, so nothing is solid.</source>
        <translation>in %1 gibt es keine Ebene „%2“, daher ist nichts fest.</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is not UTF-8 text, so some of its letters are replaced.</source>
        <translation>Der Name &quot;%1&quot; ist kein UTF-8-Text, daher werden einige seiner Zeichen ersetzt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text.</source>
        <translation>&quot;%1&quot; ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>%1 is sound</source>
        <translation>%1 ist in Ordnung</translation>
    </message>
    <message>
        <source>%1, seed %2: attempt %3 was accepted</source>
        <translation>%1, Seed %2: Versuch %3 wurde angenommen</translation>
    </message>
    <message>
        <source>The job was stopped.</source>
        <translation>Die Aufgabe wurde angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>the sockets of %1 do not lead to the %n {tile|tiles} of floor that it needs.</source>
        <translation>
            <numerusform>Die Anschlüsse von %1 führen nicht zu der %n Bodenkachel, die nötig ist.</numerusform>
            <numerusform>Die Anschlüsse von %1 führen nicht zu den %n Bodenkacheln, die nötig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing is solid in %1. A room without walls is not used.</source>
        <translation>In %1 ist nichts fest. Ein Raum ohne Wände wird nicht verwendet.</translation>
    </message>
    <message>
        <source>left behind</source>
        <translation>liegen gelassen</translation>
    </message>
    <message>
        <source>The way round the door</source>
        <translation>Der Weg um die Tür herum</translation>
    </message>
    <message>
        <source>As near as a player can come</source>
        <translation>So nah kommt man heran</translation>
    </message>
    <message>
        <source>no backup of it can be made: %1</source>
        <translation>Es lässt sich keine Sicherungskopie anlegen: %1</translation>
    </message>
    <message>
        <source>%1 has been written, and cannot be removed again: %2</source>
        <translation>%1 wurde geschrieben und lässt sich nicht wieder entfernen: %2</translation>
    </message>
    <message>
        <source>%1 has been replaced, and cannot be put back: %2. Its old content is in %3</source>
        <translation>%1 wurde ersetzt und lässt sich nicht wiederherstellen: %2. Der alte Inhalt liegt in %3</translation>
    </message>
    <message>
        <source>%1 has changed, but its copy in %2 has been edited too, and is used. Open that in the window to choose.</source>
        <translation>%1 hat sich geändert, aber die Kopie in %2 wurde ebenfalls bearbeitet und wird verwendet. Öffnen Sie diese im Fenster, um zu wählen.</translation>
    </message>
    <message>
        <source>%1 is newer than its copy in %2, and is used. Open that in the window to choose.</source>
        <translation>%1 ist neuer als die Kopie in %2 und wird verwendet. Öffnen Sie diese im Fenster, um zu wählen.</translation>
    </message>
    <message>
        <source>Not reloaded: %1</source>
        <translation>Nicht neu geladen: %1</translation>
    </message>
    <message>
        <source>Mortar does not know this key, and the new dungeon has no place for it. Choose another name.</source>
        <translation>Mortar kennt diesen Schlüssel nicht, und der neue Dungeon hat keinen Platz dafür. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a picture, and only its colours would be kept. Choose another name.</source>
        <translation>%1 ist ein Bild, und nur seine Farben blieben erhalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot hold both its colours&apos; names and their transparency. Choose another name.</source>
        <translation>%1 kann nicht zugleich die Namen und die Transparenz der Farben enthalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is animated, and Mortar would keep only its first frame. Choose another name.</source>
        <translation>%1 ist animiert, und Mortar würde nur das erste Einzelbild behalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has 16 bits a channel, and Mortar would keep only 8. Choose another name.</source>
        <translation>%1 hat 16 Bit je Kanal, und Mortar würde nur 8 behalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>the tileset %1 lacks %n {tile that is|tiles that are} cut from pieces, so the map takes {it|them} from Mortar&apos;s sheet. Save the sheet over that file to add {it|them}.</source>
        <translation>
            <numerusform>Dem Tileset %1 fehlt %n Kachel, die aus Teilen geschnitten wird; die Karte nimmt sie aus Mortars Bogen. Speichern Sie den Bogen über diese Datei, um sie zu ergänzen.</numerusform>
            <numerusform>Dem Tileset %1 fehlen %n Kacheln, die aus Teilen geschnitten werden; die Karte nimmt sie aus Mortars Bogen. Speichern Sie den Bogen über diese Datei, um sie zu ergänzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>no tile of %1 has a role, so the map uses none of them.</source>
        <translation>Keine Kachel von %1 hat eine Rolle, daher verwendet die Karte keine davon.</translation>
    </message>
    <message>
        <source>%1 has data for its tile at %2, %3, which the sheet no longer has. Remove that in Tiled, or choose another name.</source>
        <translation>%1 hat Daten zur Kachel bei %2, %3, die der Bogen nicht mehr hat. Entfernen Sie diese in Tiled, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has a terrain that gives the role &quot;%2&quot; other tiles than the sheet does. Rename that terrain in Tiled, or choose another name.</source>
        <translation>%1 hat ein Terrain, das der Rolle &quot;%2&quot; andere Kacheln gibt als der Bogen. Benennen Sie das Terrain in Tiled um, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>In attempt %1: %2</source>
        <translation>In Versuch %1: %2</translation>
    </message>
    <message>
        <source>The map would be %1 tiles, and the limit is %2 in all.</source>
        <translation>Die Karte hätte %1 Kacheln, und die Grenze liegt bei insgesamt %2.</translation>
    </message>
    <message>
        <source>No player can ever pass the door from %1 to %2 (%3).</source>
        <translation>Die Tür von %1 nach %2 (%3) lässt sich nie passieren.</translation>
    </message>
    <message>
        <source>%1 has no free floor for the %2.</source>
        <translation>%1 hat keinen freien Boden für: %2.</translation>
    </message>
    <message>
        <source>The spawn tables ask for at least %1 of %2, and the dungeon has %3.</source>
        <translation>Die Spawn-Tabellen verlangen mindestens %1 von %2, und der Dungeon hat %3.</translation>
    </message>
    <message>
        <source>A gap between %1 and %2 leads round the door from %3 to %4 (%5).</source>
        <translation>Eine Lücke zwischen %1 und %2 führt um die Tür von %3 nach %4 (%5) herum.</translation>
    </message>
    <message>
        <source>In %1, a locked doorway touches the way to another door, and leads round the door from %3 to %4 (%5).</source>
        <translation>In %1 berührt ein verschlossener Durchgang den Weg zu einer anderen Tür und führt um die Tür von %3 nach %4 (%5) herum.</translation>
    </message>
    <message>
        <source>Keep a wall between the sockets of that room.</source>
        <translation>Lassen Sie zwischen den Anschlüssen dieses Raums eine Wand.</translation>
    </message>
    <message>
        <source>Sealing or capping unused sockets closes such gaps.</source>
        <translation>Versiegeln oder Verschließen ungenutzter Anschlüsse schließt solche Lücken.</translation>
    </message>
    <message>
        <source>Wall the gap up, or make it a socket.</source>
        <translation>Mauern Sie die Lücke zu, oder machen Sie einen Anschluss daraus.</translation>
    </message>
    <message>
        <source>No safe way leads across %1.</source>
        <translation>Kein sicherer Weg führt durch %1.</translation>
    </message>
    <message>
        <source>No safe way leads from the doorway into %1.</source>
        <translation>Kein sicherer Weg führt vom Durchgang in %1 hinein.</translation>
    </message>
    <message>
        <source>Nothing is solid in %1, so no wall keeps a player in.</source>
        <translation>In %1 ist nichts fest, daher hält keine Wand den Spieler auf.</translation>
    </message>
    <message>
        <source>Lock the door from %1 to %2 with the %3</source>
        <translation>Die Tür von %1 nach %2 mit %3 verschließen</translation>
    </message>
    <message>
        <source>the recipe has %1 different keys, and the limit is %2.</source>
        <translation>Das Rezept hat %1 verschiedene Schlüssel, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>nothing in it is solid, so no wall would keep a player in.</source>
        <translation>Nichts darin ist fest, daher hielte keine Wand den Spieler auf.</translation>
    </message>
    <message>
        <source>A player who leaves the %3 and takes the one-way door from %1 to %2 can be stuck.</source>
        <translation>Wer %3 liegen lässt und die Einwegtür von %1 nach %2 nimmt, kann festsitzen.</translation>
    </message>
    <message>
        <source>A player who walks past the exit and takes the one-way door from %1 to %2 can be stuck.</source>
        <translation>Wer am Ausgang vorbeigeht und die Einwegtür von %1 nach %2 nimmt, kann festsitzen.</translation>
    </message>
    <message>
        <source>Walks past %1.</source>
        <translation>Geht an %1 vorbei.</translation>
    </message>
    <message>
        <source>no way round a lock</source>
        <translation>kein Weg um ein Schloss herum</translation>
    </message>
    <message>
        <source>No gap leads round a lock or a one-way door.</source>
        <translation>Keine Lücke führt um ein Schloss oder eine Einwegtür herum.</translation>
    </message>
    <message>
        <source>ways round locks are not looked for</source>
        <translation>Wege um Schlösser herum werden nicht gesucht</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Umgehung</translation>
    </message>
    <message>
        <source>Missing object</source>
        <translation>Fehlendes Objekt</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>open the walls that they lie on</source>
        <translation>öffnen die Wände, auf denen sie liegen</translation>
    </message>
    <message>
        <source>Drop the rooms on the window to do so, or write a recipe with &quot;sources&quot;.</source>
        <translation>Dazu die Räume auf das Fenster ziehen oder ein Rezept mit &quot;sources&quot; schreiben.</translation>
    </message>
    <message>
        <source>the tiles marked %1</source>
        <translation>die Kacheln mit dem Merkmal %1</translation>
    </message>
    <message>
        <source>the layer %1, where it has the tiles %2</source>
        <translation>die Ebene %1, wo sie die Kacheln %2 hat</translation>
    </message>
    <message>
        <source>Nothing in these rooms looks like a wall. Choose what is solid: a layer (there are %1), a class or tag of tiles, or a type of object.</source>
        <translation>Nichts in diesen Räumen sieht wie eine Wand aus. Bitte wählen, was fest ist: eine Ebene (es gibt %1), eine Klasse oder ein Merkmal von Kacheln oder ein Objekttyp.</translation>
    </message>
    <message>
        <source>Sockets were taken to be %1, and walls %2. If either is wrong, choose another. Otherwise add a socket to some rooms, or let them be mirrored or turned.</source>
        <translation>Als Anschlüsse gelten %1, als Wände %2. Ist eines davon falsch, bitte anders wählen. Sonst einigen Räumen einen Anschluss hinzufügen oder sie spiegeln oder drehen lassen.</translation>
    </message>
    <message>
        <source>LDtk cannot turn, tint or shift a tile, or draw one of another size. Such tiles of the layer %1 are drawn into a sheet of their own, without their data.</source>
        <translation>LDtk kann eine Kachel nicht drehen, tönen, verschieben oder in anderer Größe zeichnen. Solche Kacheln der Ebene %1 kommen ohne ihre Daten in einen eigenen Bogen.</translation>
    </message>
    <message>
        <source>an entity is an upright box, so polygons, ellipses, text and rotated objects become the box around them.</source>
        <translation>eine Entity ist ein aufrechtes Rechteck; Polygone, Ellipsen, Text und gedrehte Objekte werden daher zu ihrem umgebenden Rechteck.</translation>
    </message>
    <message>
        <source>in a mirrored or turned room, tiles of the layer %1 lie off its grid. Games draw them right, but LDtk&apos;s editor moves them.</source>
        <translation>in einem gespiegelten oder gedrehten Raum liegen Kacheln der Ebene %1 neben ihrem Raster. Spiele zeichnen sie richtig, aber LDtks Editor verschiebt sie.</translation>
    </message>
    <message>
        <source>it has several LDtk projects. Choose one of %1.</source>
        <translation>hier liegen mehrere LDtk-Projekte. Bitte eines von %1 wählen.</translation>
    </message>
    <message>
        <source>the layer %1 has a blend mode, which only an export to Tiled keeps.</source>
        <translation>die Ebene %1 hat einen Mischmodus, den nur ein Export nach Tiled behält.</translation>
    </message>
    <message>
        <source>some tiles of the layer %1 do not fit Tiled&apos;s grid, so they are drawn into a sheet of their own.</source>
        <translation>einige Kacheln der Ebene %1 passen nicht in Tileds Raster und kommen daher in einen eigenen Bogen.</translation>
    </message>
    <message>
        <source>the rooms differ in the property %1 of the layer %2. The layer has the commonest value, and a room with another has it on its object, as &quot;%2/%1&quot;.</source>
        <translation>die Räume unterscheiden sich in der Eigenschaft %1 der Ebene %2. Die Ebene hat den häufigsten Wert; ein Raum mit einem anderen trägt ihn als „%2/%1“ an seinem Objekt.</translation>
    </message>
    <message>
        <source>the room is too large for the image of the layer %1 to repeat, so it is drawn once.</source>
        <translation>der Raum ist zu groß, um das Bild der Ebene %1 zu wiederholen; es wird einmal gezeichnet.</translation>
    </message>
    <message>
        <source>in %1, a reference leads to an object that is not in the dungeon, and so is left empty.</source>
        <translation>in %1 führt ein Verweis zu einem Objekt, das nicht im Dungeon ist, und bleibt daher leer.</translation>
    </message>
    <message>
        <source>the values of %1 name a room&apos;s old neighbours, which are not those in the dungeon. A game must take its links from Mortar&apos;s doors.</source>
        <translation>die Werte von %1 nennen die alten Nachbarn eines Raums, nicht die im Dungeon. Ein Spiel muss seine Verbindungen aus Mortars Türen nehmen.</translation>
    </message>
    <message>
        <source>no tile has the class, tag or property &quot;%1&quot;. %2</source>
        <translation>keine Kachel hat die Klasse, das Merkmal oder die Eigenschaft „%1“. %2</translation>
    </message>
    <message>
        <source>no object has the type &quot;%1&quot;, so nothing is solid. %2</source>
        <translation>kein Objekt hat den Typ „%1“, daher ist nichts fest. %2</translation>
    </message>
    <message>
        <source>give one of type, layer, property and tiles.</source>
        <translation>bitte eines von type, layer, property und tiles angeben.</translation>
    </message>
    <message>
        <source>give one of layer, tiles and type.</source>
        <translation>bitte eines von layer, tiles und type angeben.</translation>
    </message>
    <message>
        <source>If these are rooms of a side-on game, give the recipe a &quot;movement&quot;.</source>
        <translation>Sind dies Räume eines Spiels in Seitenansicht, geben Sie dem Rezept ein &quot;movement&quot;.</translation>
    </message>
    <message>
        <source>That fall was deadly. Try again.</source>
        <translation>Dieser Sturz war tödlich. Noch einmal.</translation>
    </message>
    <message>
        <source>Walk with the arrow keys, and jump with Up or Space; Esc ends the walk.</source>
        <translation>Gehen mit den Pfeiltasten, springen mit Pfeil hoch oder Leertaste; Esc beendet den Rundgang.</translation>
    </message>
    <message>
        <source>In use: %1 (Enter changes it)</source>
        <translation>In Gebrauch: %1 (Eingabetaste wechselt)</translation>
    </message>
    <message>
        <source>with this movement a door or its floor is out of reach, or it would trap a player.</source>
        <translation>mit dieser Bewegung ist eine Tür oder der Boden unerreichbar, oder es wäre eine Falle.</translation>
    </message>
    <message>
        <source>Attempts that failed there</source>
        <translation>Dort gescheiterte Versuche</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plattformen</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Leitern</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Schrägen</translation>
    </message>
    <message>
        <source>The way into the trap</source>
        <translation>Der Weg in die Falle</translation>
    </message>
    <message>
        <source>%1 too high</source>
        <translation>%1 zu hoch</translation>
    </message>
    <message>
        <source>%1 too far</source>
        <translation>%1 zu weit</translation>
    </message>
    <message>
        <source>Prefabs in which players get stuck</source>
        <translation>Prefabs, in denen Spieler festsitzen</translation>
    </message>
    <message>
        <source>gate: %1</source>
        <translation>Hürde: %1</translation>
    </message>
    <message>
        <source>no object has the type &quot;%1&quot;. %2</source>
        <translation>kein Objekt hat den Typ &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>Let the player jump %1 tiles high instead of %2</source>
        <translation>Den Spieler %1 statt %2 Kacheln hoch springen lassen</translation>
    </message>
    <message>
        <source>Let the player jump %1 tiles far instead of %2</source>
        <translation>Den Spieler %1 statt %2 Kacheln weit springen lassen</translation>
    </message>
    <message>
        <source>Leave %1 out</source>
        <translation>%1 weglassen</translation>
    </message>
    <message>
        <source>Draw a ladder in %1, from %2, %3 up to %4, %5</source>
        <translation>In %1 eine Leiter von %2, %3 hinauf bis %4, %5 zeichnen</translation>
    </message>
    <message>
        <source>Make the link from %1 one-way</source>
        <translation>Die Verbindung von %1 zur Einbahn machen</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, which is not among the movement&apos;s abilities. %3</source>
        <translation>%1 braucht &quot;%2&quot;, was keine Fähigkeit der Bewegung ist. %3</translation>
    </message>
    <message>
        <source>the gate on the link from %1</source>
        <translation>die Hürde auf der Verbindung von %1</translation>
    </message>
    <message>
        <source>%1 needs a prefab that only &quot;%2&quot; gets across. Chunk rooms have none; use a lock.</source>
        <translation>%1 braucht ein Prefab, das sich nur mit &quot;%2&quot; durchqueren lässt. Chunk-Räume haben keines; nehmen Sie ein Schloss.</translation>
    </message>
    <message>
        <source>%1 needs a filler that only &quot;%2&quot; gets across, and the link allows none.</source>
        <translation>%1 braucht einen Füllraum, der sich nur mit &quot;%2&quot; durchqueren lässt, und die Verbindung erlaubt keinen.</translation>
    </message>
    <message>
        <source>chunk rooms are made for a player of one tile, seen from above. Other movement needs rooms of your own, in &quot;sources&quot;.</source>
        <translation>Chunk-Räume sind für einen Spieler von einer Kachel gemacht, von oben gesehen. Andere Bewegung braucht eigene Räume in &quot;sources&quot;.</translation>
    </message>
    <message>
        <source>no room gives the ability &quot;%1&quot;.</source>
        <translation>kein Raum gibt die Fähigkeit &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>the link from %1 has the gate &quot;%2&quot;, but no prefab in the filler pool (%3) can be crossed with that and not without it.</source>
        <translation>die Verbindung von %1 hat die Hürde &quot;%2&quot;, aber kein Prefab im Pool der Füllräume (%3) lässt sich nur damit durchqueren.</translation>
    </message>
    <message numerus="yes">
        <source>In %1, the jump from %2, %3 to %4, %5 is %n {tile|tiles} too high.</source>
        <translation>
            <numerusform>In %1 ist der Sprung von %2, %3 nach %4, %5 um %n Kachel zu hoch.</numerusform>
            <numerusform>In %1 ist der Sprung von %2, %3 nach %4, %5 um %n Kacheln zu hoch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, the jump from %2, %3 to %4, %5 is %n {tile|tiles} too long.</source>
        <translation>
            <numerusform>In %1 ist der Sprung von %2, %3 nach %4, %5 um %n Kachel zu weit.</numerusform>
            <numerusform>In %1 ist der Sprung von %2, %3 nach %4, %5 um %n Kacheln zu weit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player is not where one can stand.</source>
        <translation>Der Spieler ist nicht dort, wo man stehen kann.</translation>
    </message>
    <message>
        <source>No way leads from %1 to a place to stand in %2.</source>
        <translation>Kein Weg führt von %1 zu einem Standplatz in %2.</translation>
    </message>
    <message>
        <source>The %1 in %2 is not where one can stand.</source>
        <translation>%1 in %2 ist nicht dort, wo man stehen kann.</translation>
    </message>
    <message>
        <source>The door from %1 to %2 stays open once it is passed, and leads to several ledges that are not joined. That cannot be proved safe.</source>
        <translation>Die Tür von %1 nach %2 bleibt nach dem Durchgang offen und führt zu mehreren unverbundenen Absätzen. Das lässt sich nicht als sicher beweisen.</translation>
    </message>
    <message>
        <source>There are too many ways to play its tiles to prove them safe.</source>
        <translation>Es gibt zu viele Spielweisen, um die Kacheln als sicher zu beweisen.</translation>
    </message>
    <message>
        <source>A player who gets to %2, %3 in %1 can no longer reach the exit.</source>
        <translation>Wer in %1 nach %2, %3 gelangt, erreicht den Ausgang nicht mehr.</translation>
    </message>
    <message>
        <source>A player who gets to %2, %3 in %1 with only %4 can no longer reach the exit.</source>
        <translation>Wer in %1 nur mit %4 nach %2, %3 gelangt, erreicht den Ausgang nicht mehr.</translation>
    </message>
    <message>
        <source>The link cannot be travelled from %1 to %2.</source>
        <translation>Die Verbindung lässt sich von %1 nach %2 nicht begehen.</translation>
    </message>
    <message>
        <source>No way leads from %1 to %2 and back.</source>
        <translation>Kein Weg führt von %1 nach %2 und zurück.</translation>
    </message>
    <message>
        <source>Once the door from %1 to %2 is open, no way leads across it.</source>
        <translation>Ist die Tür von %1 nach %2 offen, führt kein Weg mehr darüber.</translation>
    </message>
    <message>
        <source>a recipe can have %1 abilities.</source>
        <translation>ein Rezept kann %1 Fähigkeiten haben.</translation>
    </message>
    <message>
        <source>a prefab can have %1 declared ways.</source>
        <translation>ein Prefab kann %1 erklärte Wege haben.</translation>
    </message>
    <message>
        <source>the recipe has no parameters.</source>
        <translation>das Rezept hat keine Parameter.</translation>
    </message>
    <message>
        <source>there is no parameter &quot;%1&quot;. %2</source>
        <translation>es gibt keinen Parameter „%1“. %2</translation>
    </message>
    <message>
        <source>expected NAME=VALUE, as in depth=3.</source>
        <translation>erwartet wird NAME=WERT, etwa depth=3.</translation>
    </message>
    <message>
        <source>give this or --seed, not both.</source>
        <translation>entweder dies oder --seed angeben, nicht beides.</translation>
    </message>
    <message>
        <source>%1 (with %2)</source>
        <translation>%1 (mit %2)</translation>
    </message>
    <message>
        <source>%1 This was proved for %2 grown graphs, and is proved again for each attempt.</source>
        <translation>%1 Das wurde für %2 gewachsene Graphen bewiesen und wird für jeden Versuch erneut bewiesen.</translation>
    </message>
    <message>
        <source>In the part %1: %2</source>
        <translation>Im Teil %1: %2</translation>
    </message>
    <message>
        <source>In one grown graph: %1</source>
        <translation>In einem gewachsenen Graphen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 grown graphs {is|are} not safe, and will be rejected. %2</source>
        <translation>
            <numerusform>%n von %1 gewachsenen Graphen ist nicht sicher und wird verworfen. %2</numerusform>
            <numerusform>%n von %1 gewachsenen Graphen sind nicht sicher und werden verworfen. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>made by the part %1</source>
        <translation>aus dem Teil %1</translation>
    </message>
    <message>
        <source>the quota of %1</source>
        <translation>die Quote von %1</translation>
    </message>
    <message>
        <source>a lack of fitting sockets</source>
        <translation>fehlende passende Anschlüsse</translation>
    </message>
    <message>
        <source>the ban on repeats</source>
        <translation>das Wiederholungsverbot</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>way in</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>way out</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>%1 was already given another value.</source>
        <translation>%1 hat schon einen anderen Wert erhalten.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Across %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>The recipe&apos;s own rooms and links.</source>
        <translation>Die eigenen Räume und Verbindungen des Rezepts.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 stays as it is.</source>
        <translation>Die Verbindung von %1 nach %2 bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 becomes a row: %3.</source>
        <translation>Die Verbindung von %1 nach %2 wird zu einer Reihe: %3.</translation>
    </message>
    <message>
        <source>The branch leads back to %1.</source>
        <translation>Der Zweig führt zurück zu %1.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; may lie both in these rooms and in others.</source>
        <translation>der Schlüssel „%1“ kann in diesen Räumen und in anderen liegen.</translation>
    </message>
    <message>
        <source>the rule %1 is about %2, and a rule cannot name a room of a part.</source>
        <translation>die Regel %1 betrifft %2, und eine Regel kann keinen Raum eines Teils nennen.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a room and a part</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>the name of a parameter cannot have &quot;=&quot; in it.</source>
        <translation>der Name eines Parameters darf kein „=“ enthalten.</translation>
    </message>
    <message>
        <source>the curve already has a point at %1.</source>
        <translation>die Kurve hat schon einen Punkt bei %1.</translation>
    </message>
    <message>
        <source>a curve has from 1 to %1 points.</source>
        <translation>eine Kurve hat 1 bis %1 Punkte.</translation>
    </message>
    <message>
        <source>with its parts, the recipe has %1 parts, rooms or links, and the limit is %2.</source>
        <translation>mit seinen Teilen hat das Rezept %1 Teile, Räume oder Verbindungen, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>a part needs at least one room.</source>
        <translation>ein Teil braucht mindestens einen Raum.</translation>
    </message>
    <message>
        <source>there is no part &quot;%1&quot;. %2</source>
        <translation>es gibt kein Teil „%1“. %2</translation>
    </message>
    <message>
        <source>parts, branches, parameters and the chance of a link need &quot;version&quot;: 3.</source>
        <translation>Teile, Zweige, Parameter und die Chance einer Verbindung brauchen &quot;version&quot;: 3.</translation>
    </message>
    <message>
        <source>Give the part %1 a weight of %2 instead of %3</source>
        <translation>Dem Teil %1 das Gewicht %2 statt %3 geben</translation>
    </message>
    <message>
        <source>Use the part %1 once at most</source>
        <translation>Das Teil %1 höchstens einmal verwenden</translation>
    </message>
    <message>
        <source>Set the count of parts on %1: %2 instead of %3</source>
        <translation>Die Zahl der Teile auf %1 ändern: %2 statt %3</translation>
    </message>
    <message>
        <source>Let branch %1 rejoin with a chance of %2 instead of %3</source>
        <translation>Zweig %1 mit einer Chance von %2 statt %3 zurückführen</translation>
    </message>
    <message>
        <source>Set the size to %1 rooms instead of %2</source>
        <translation>Die Größe auf %1 statt %2 Räume setzen</translation>
    </message>
    <message>
        <source>in the part %1: %2</source>
        <translation>im Teil %1: %2</translation>
    </message>
    <message>
        <source>%1 needs a part, but each of %2 has a weight or a max of 0.</source>
        <translation>%1 braucht ein Teil, aber %2 haben alle ein Gewicht oder ein Maximum von 0.</translation>
    </message>
    <message>
        <source>the part %1 nests at least %2 parts deep, and the limit is %3.</source>
        <translation>das Teil %1 ist mindestens %2 Teile tief verschachtelt, und die Grenze ist %3.</translation>
    </message>
    <message>
        <source>the limit of a grown graph&apos;s size is %1</source>
        <translation>die Grenze für die Größe eines gewachsenen Graphen ist %1</translation>
    </message>
    <message>
        <source>the smallest graph that the parts can grow has at least %1 rooms, and %2.</source>
        <translation>der kleinste Graph, der aus den Teilen wachsen kann, hat mindestens %1 Räume, und %2.</translation>
    </message>
    <message>
        <source>the part %1 never fits: a graph with it has at least %2 rooms, and %3.</source>
        <translation>das Teil %1 passt nie: Ein Graph damit hat mindestens %2 Räume, und %3.</translation>
    </message>
    <message>
        <source>the parts grow until the limit of %1 rooms stops them. Give the recipe a &quot;size&quot;.</source>
        <translation>die Teile wachsen, bis die Grenze von %1 Räumen sie aufhält. Dem Rezept ein &quot;size&quot; geben.</translation>
    </message>
    <message>
        <source>%1 Attempts with such a graph are rejected.</source>
        <translation>%1 Versuche mit einem solchen Graphen werden verworfen.</translation>
    </message>
    <message>
        <source>in a grown graph, %1</source>
        <translation>in einem gewachsenen Graphen: %1</translation>
    </message>
    <message>
        <source>the parts grow past the limit of %1 rooms with fillers, or of %2 keys.</source>
        <translation>die Teile wachsen über die Grenze von %1 Räumen mit Füllräumen oder von %2 Schlüsseln.</translation>
    </message>
    <message>
        <source>Accepted (%)</source>
        <translation>Angenommen (%)</translation>
    </message>
    <message>
        <source>These rooms cannot become a part: %1</source>
        <translation>Aus diesen Räumen kann kein Teil werden: %1</translation>
    </message>
    <message>
        <source>the curves name more than %1 values of %2, which is the limit.</source>
        <translation>die Kurven nennen mehr als %1 Werte von %2, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>the text is empty.</source>
        <translation>der Text ist leer.</translation>
    </message>
    <message>
        <source>expected a whole number. --seed-from makes a seed from any text.</source>
        <translation>eine ganze Zahl wurde erwartet. --seed-from macht aus jedem Text einen Seed.</translation>
    </message>
    <message>
        <source>It belongs to mortar %1.</source>
        <translation>Sie gehört zu mortar %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. A recipe is given with --recipe. See %2 --help.</source>
        <translation>„%1“ wurde nicht erwartet. Ein Rezept wird mit --recipe angegeben. Siehe %2 --help.</translation>
    </message>
    <message>
        <source>expected %1. If this is a curve, it needs both &quot;by&quot; and &quot;at&quot;.</source>
        <translation>erwartet wurde %1. Wenn dies eine Kurve ist, braucht sie „by“ und „at“.</translation>
    </message>
    <message>
        <source>%1 × any of %2 parts</source>
        <translation>%1 × eines von %2 Teilen</translation>
    </message>
    <message>
        <source>it has no &quot;rooms&quot;, and is no built-in part. %1</source>
        <translation>es hat keine „rooms“ und ist kein eingebautes Teil. %1</translation>
    </message>
    <message>
        <source>write the least number first, and then the most. %1 is more than %2.</source>
        <translation>zuerst die kleinste Zahl schreiben, dann die größte. %1 ist mehr als %2.</translation>
    </message>
    <message>
        <source>%1: no link needs an underpass.</source>
        <translation>%1: Keine Verbindung braucht eine Unterführung.</translation>
    </message>
    <message>
        <source>%1 and %2 do not line up where stairs could be.</source>
        <translation>%1 und %2 liegen an keiner Stelle übereinander, an der eine Treppe sein könnte.</translation>
    </message>
    <message>
        <source>%1 and %2 are not on the floors that the recipe gives them.</source>
        <translation>%1 und %2 liegen nicht auf den Etagen, die das Rezept ihnen gibt.</translation>
    </message>
    <message>
        <source>This dungeon&apos;s recipe cannot be laid out: %1</source>
        <translation>Das Rezept dieses Dungeons lässt sich nicht auslegen: %1</translation>
    </message>
    <message>
        <source>%1 only closes a socket. Delete it, and use its room instead.</source>
        <translation>%1 schließt nur einen Anschluss. Löschen Sie es, und nehmen Sie stattdessen seinen Raum.</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 floors apart, and stairs lead only to the next.</source>
        <translation>%1 und %2 liegen %3 Etagen auseinander, und eine Treppe führt nur zur nächsten.</translation>
    </message>
    <message>
        <source>%1 is the start or the exit, and cannot be deleted.</source>
        <translation>%1 ist der Start oder der Ausgang und lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>stairs-up</source>
        <comment>art</comment>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>stairs-down</source>
        <comment>art</comment>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>stairs-pit</source>
        <comment>art</comment>
        <translation>Fallgrube</translation>
    </message>
    <message>
        <source>stairs-landing</source>
        <comment>art</comment>
        <translation>Landestelle</translation>
    </message>
    <message>
        <source>stairs-hatch</source>
        <comment>art</comment>
        <translation>Luke</translation>
    </message>
    <message>
        <source>stairs-gate</source>
        <comment>art</comment>
        <translation>Treppengitter</translation>
    </message>
    <message>
        <source>the stairs cannot line up between floor %1 and %2 on floor %3</source>
        <translation>die Treppe passt nicht zwischen Etage %1 und %2 auf Etage %3</translation>
    </message>
    <message numerus="yes">
        <source>the stairs cannot line up: from floor %1 they miss %2 on floor %3 by %n {chunk|chunks}</source>
        <translation>
            <numerusform>die Treppe passt nicht: Von Etage %1 aus verfehlt sie %2 auf Etage %3 um %n Chunk</numerusform>
            <numerusform>die Treppe passt nicht: Von Etage %1 aus verfehlt sie %2 auf Etage %3 um %n Chunks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the stairs cannot line up: from floor %1 they miss %2 on floor %3 by %n {tile|tiles}</source>
        <translation>
            <numerusform>die Treppe passt nicht: Von Etage %1 aus verfehlt sie %2 auf Etage %3 um %n Kachel</numerusform>
            <numerusform>die Treppe passt nicht: Von Etage %1 aus verfehlt sie %2 auf Etage %3 um %n Kacheln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>misses by %n {chunk|chunks}</source>
        <translation>
            <numerusform>verfehlt um %n Chunk</numerusform>
            <numerusform>verfehlt um %n Chunks</numerusform>
        </translation>
    </message>
    <message>
        <source>on floor %1</source>
        <translation>auf Etage %1</translation>
    </message>
    <message>
        <source>Stairs from %1 to %2</source>
        <translation>Treppe von %1 nach %2</translation>
    </message>
    <message>
        <source>from floor %1 to floor %2</source>
        <translation>von Etage %1 zu Etage %2</translation>
    </message>
    <message>
        <source>%1, on floor %2</source>
        <translation>%1, auf Etage %2</translation>
    </message>
    <message>
        <source>%1: this format has all floors in one file. Take {floor} out of the name.</source>
        <translation>%1: Dieses Format hat alle Etagen in einer Datei. Entfernen Sie {floor} aus dem Namen.</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Etage %1</translation>
    </message>
    <message>
        <source>stairs up</source>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>stairs down</source>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>no object has the type &quot;%1&quot;, so there is no place for stairs. %2</source>
        <translation>kein Objekt hat den Typ „%1“, also gibt es keinen Platz für Treppen. %2</translation>
    </message>
    <message>
        <source>no object has the property &quot;%1&quot;, so there is no place for stairs. %2</source>
        <translation>kein Objekt hat die Eigenschaft „%1“, also gibt es keinen Platz für Treppen. %2</translation>
    </message>
    <message>
        <source>floor 0 has its map twice, here and as the dungeon&apos;s own, and the two differ. Change both alike.</source>
        <translation>Etage 0 hat ihre Karte zweimal, hier und als die des Dungeons, und beide unterscheiden sich. Ändern Sie beide gleich.</translation>
    </message>
    <message>
        <source>floor %1 is described twice.</source>
        <translation>Etage %1 ist zweimal beschrieben.</translation>
    </message>
    <message>
        <source>the stairs lead through %1 floors, and the limit is %2.</source>
        <translation>die Treppen führen durch %1 Etagen, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>stairs and floors need &quot;version&quot;: 3.</source>
        <translation>Treppen und Etagen brauchen &quot;version&quot;: 3.</translation>
    </message>
    <message>
        <source>%1 has stairs to %2 rooms of one floor, and needs a chunk for each, but has only %3. Make it larger, or move a link.</source>
        <translation>%1 hat Treppen zu %2 Räumen einer Etage und braucht für jede einen Chunk, hat aber nur %3. Vergrößern Sie den Raum, oder verlegen Sie eine Verbindung.</translation>
    </message>
    <message>
        <source>%1 are joined by more than %2 stairs, which is the limit.</source>
        <translation>%1 sind durch mehr als %2 Treppen verbunden; das ist die Grenze.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would be on two floors: the cycle through %2 ends %n {floor|floors} higher than it starts. It needs as many stairs down as up.</source>
        <translation>
            <numerusform>%1 läge auf zwei Etagen: Der Zyklus durch %2 endet %n Etage höher, als er beginnt. Er braucht so viele Treppen abwärts wie aufwärts.</numerusform>
            <numerusform>%1 läge auf zwei Etagen: Der Zyklus durch %2 endet %n Etagen höher, als er beginnt. Er braucht so viele Treppen abwärts wie aufwärts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would be on two floors: the cycle through %2 ends %n {floor|floors} lower than it starts. It needs as many stairs up as down.</source>
        <translation>
            <numerusform>%1 läge auf zwei Etagen: Der Zyklus durch %2 endet %n Etage tiefer, als er beginnt. Er braucht so viele Treppen aufwärts wie abwärts.</numerusform>
            <numerusform>%1 läge auf zwei Etagen: Der Zyklus durch %2 endet %n Etagen tiefer, als er beginnt. Er braucht so viele Treppen aufwärts wie abwärts.</numerusform>
        </translation>
    </message>
    <message>
        <source>the link from %1 needs one filler for its gate and one for its stairs. Allow 2.</source>
        <translation>die Verbindung von %1 braucht einen Füllraum für ihre Hürde und einen für ihre Treppe. Erlauben Sie 2.</translation>
    </message>
    <message>
        <source>the stairs of the link from %1 lie in its last filler, but no row of %2 fillers from the pool (%3) leads to one with a place for stairs. Add such a prefab to the pool, or allow the link to have no filler.</source>
        <translation>die Treppe der Verbindung von %1 liegt in ihrem letzten Füllraum, aber keine Reihe von %2 Füllräumen aus dem Pool (%3) führt zu einem mit Platz für eine Treppe. Fügen Sie dem Pool ein solches Prefab hinzu, oder erlauben Sie der Verbindung, keinen Füllraum zu haben.</translation>
    </message>
    <message>
        <source>the filler pool of floor %1</source>
        <translation>der Füllraum-Pool von Etage %1</translation>
    </message>
    <message>
        <source>on floor %1, %2</source>
        <translation>auf Etage %1: %2</translation>
    </message>
    <message>
        <source>Where the stairs could be</source>
        <translation>Wo die Treppe sein könnte</translation>
    </message>
    <message>
        <source>any free tile</source>
        <translation>jede freie Kachel</translation>
    </message>
    <message>
        <source>%1 belongs to a gate, and another door could lead round that. Use a room before or behind it.</source>
        <translation>%1 gehört zu einer Hürde, und eine weitere Tür könnte sie umgehen. Nehmen Sie einen Raum davor oder dahinter.</translation>
    </message>
    <message>
        <source>the link from %1</source>
        <translation>die Verbindung von %1</translation>
    </message>
    <message>
        <source>its room is on floor %1, and floor %2 has no room at this place.</source>
        <translation>sein Raum liegt auf Etage %1, und Etage %2 hat an dieser Stelle keinen Raum.</translation>
    </message>
    <message>
        <source>the door of these stairs is at %1, %2. Move the door and both of its ends together.</source>
        <translation>die Tür dieser Treppe liegt bei %1, %2. Verschieben Sie die Tür und beide Enden gemeinsam.</translation>
    </message>
    <message>
        <source>No safe way leads over the stairs from %1 to %2.</source>
        <translation>Kein sicherer Weg führt über die Treppe von %1 nach %2.</translation>
    </message>
    <message>
        <source>no corridor of an allowed length gets past %1</source>
        <translation>kein Gang erlaubter Länge kommt an %1 vorbei</translation>
    </message>
    <message numerus="yes">
        <source>a corridor would be %n {tile|tiles} long, which the link does not allow</source>
        <translation>
            <numerusform>ein Gang wäre %n Kachel lang, was die Verbindung nicht erlaubt</numerusform>
            <numerusform>ein Gang wäre %n Kacheln lang, was die Verbindung nicht erlaubt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {tile|tiles} long</source>
        <translation>
            <numerusform>%n Kachel lang</numerusform>
            <numerusform>%n Kacheln lang</numerusform>
        </translation>
    </message>
    <message>
        <source>the corridor from %1</source>
        <translation>der Gang von %1</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>verlegt</translation>
    </message>
    <message>
        <source>As far as a corridor could get</source>
        <translation>So weit kam ein Gang</translation>
    </message>
    <message>
        <source>the rules of the layer %1 are not run: %2</source>
        <translation>die Regeln der Ebene %1 werden nicht ausgeführt: %2</translation>
    </message>
    <message>
        <source>corridor %1</source>
        <translation>Gang %1</translation>
    </message>
    <message>
        <source>there is no tileset &quot;%1&quot;. %2</source>
        <translation>es gibt keinen Kachelsatz „%1“. %2</translation>
    </message>
    <message>
        <source>the %1 tiles from the id %2 on are not all in their tileset.</source>
        <translation>die %1 Kacheln ab der ID %2 liegen nicht alle in ihrem Kachelsatz.</translation>
    </message>
    <message>
        <source>corridors, shapes, doors and pictures need &quot;version&quot;: 3.</source>
        <translation>corridors, shapes, doors und pictures brauchen &quot;version&quot;: 3.</translation>
    </message>
    <message>
        <source>give one of tiles, layer and object.</source>
        <translation>geben Sie genau eines von tiles, layer und object an.</translation>
    </message>
    <message>
        <source>Let Mortar route every link as a corridor</source>
        <translation>Mortar jede Verbindung als Gang verlegen lassen</translation>
    </message>
    <message>
        <source>Allow corridors of up to %1 tiles instead of %2</source>
        <translation>Gänge bis zu %1 statt %2 Kacheln erlauben</translation>
    </message>
    <message>
        <source>Let Mortar route a corridor from %1</source>
        <translation>Mortar einen Gang von %1 verlegen lassen</translation>
    </message>
    <message>
        <source>the corridor from %1 needs a socket of the same kind at each end. %2 has sockets at %3, and %4 may be entered at %5.</source>
        <translation>der Gang von %1 braucht an beiden Enden einen Anschluss derselben Art. %2 hat Anschlüsse bei %3, und %4 kann bei %5 betreten werden.</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has the walls, and so cannot be shown and hidden with doors.</source>
        <translation>die Ebene „%1“ enthält die Wände und kann daher nicht mit Türen ein- und ausgeblendet werden.</translation>
    </message>
    <message>
        <source>a door has art for the kind &quot;%1&quot;, which no socket has.</source>
        <translation>eine Tür hat Grafik für die Art „%1“, die kein Anschluss hat.</translation>
    </message>
    <message>
        <source>the corridor from %1 has a width of %2, which is too narrow for a player of %3 tiles.</source>
        <translation>der Gang von %1 hat die Breite %2 und ist zu schmal für eine Spielfigur von %3 Kacheln.</translation>
    </message>
    <message>
        <source>the corridor from %1 has a width of %2, which no socket has, and so needs a length of at least %3.</source>
        <translation>der Gang von %1 hat die Breite %2, die kein Anschluss hat, und braucht daher mindestens die Länge %3.</translation>
    </message>
    <message>
        <source>there is a picture for &quot;%1&quot;, but Mortar places no such object. %2</source>
        <translation>es gibt ein Bild für „%1“, aber Mortar setzt kein solches Objekt. %2</translation>
    </message>
    <message>
        <source>corridor (%1)</source>
        <translation>Gang (%1)</translation>
    </message>
    <message>
        <source>no room&apos;s pool has any of its tags, and routed corridors need no pieces.</source>
        <translation>kein Pool eines Raums hat eines seiner Tags, und verlegte Gänge brauchen keine Teile.</translation>
    </message>
    <message>
        <source>%1: the tiles from column %2, row %3 join in no layout that Mortar knows. Check --tile-size and --at, or give --layout.</source>
        <translation>%1: Die Kacheln ab Spalte %2, Zeile %3 passen in keiner bekannten Anordnung zusammen. Prüfen Sie --tile-size und --at, oder geben Sie --layout an.</translation>
    </message>
    <message>
        <source>--%1 applies to .png and .gif files only, and none is written.</source>
        <translation>--%1 gilt nur für .png- und .gif-Dateien, und es wird keine geschrieben.</translation>
    </message>
    <message>
        <source>An animation may have up to %1 frames.</source>
        <translation>Eine Animation darf bis zu %1 Einzelbilder haben.</translation>
    </message>
    <message>
        <source>wall face</source>
        <comment>art</comment>
        <translation>Wandfront</translation>
    </message>
    <message>
        <source>door frame</source>
        <comment>art</comment>
        <translation>Türrahmen</translation>
    </message>
    <message>
        <source>open door</source>
        <comment>art</comment>
        <translation>offene Tür</translation>
    </message>
    <message>
        <source>closed door</source>
        <comment>art</comment>
        <translation>geschlossene Tür</translation>
    </message>
    <message>
        <source>one-way door</source>
        <comment>art</comment>
        <translation>Einwegtür</translation>
    </message>
    <message>
        <source>secret door</source>
        <comment>art</comment>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>%1, leading up</source>
        <translation>%1, nach oben</translation>
    </message>
    <message>
        <source>%1, leading right</source>
        <translation>%1, nach rechts</translation>
    </message>
    <message>
        <source>%1, leading down</source>
        <translation>%1, nach unten</translation>
    </message>
    <message>
        <source>%1, leading left</source>
        <translation>%1, nach links</translation>
    </message>
    <message>
        <source>The plain ground of every room.</source>
        <translation>Der schlichte Boden jedes Raums.</translation>
    </message>
    <message>
        <source>A hazard on the floor.</source>
        <translation>Eine Gefahr auf dem Boden.</translation>
    </message>
    <message>
        <source>A torch or a banner on a wall.</source>
        <translation>Eine Fackel oder ein Banner an der Wand.</translation>
    </message>
    <message>
        <source>A solid prop, which may be taller than a tile.</source>
        <translation>Eine feste Requisite, auch höher als eine Kachel.</translation>
    </message>
    <message>
        <source>One end of stairs.</source>
        <translation>Ein Ende einer Treppe.</translation>
    </message>
    <message>
        <source>The picture of this type of object.</source>
        <translation>Das Bild dieses Objekttyps.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Block with inner corners</source>
        <translation>Block mit Innenecken</translation>
    </message>
    <message>
        <source>RPG Maker ground (A2)</source>
        <translation>RPG-Maker-Boden (A2)</translation>
    </message>
    <message>
        <source>RPG Maker wall with face (A4)</source>
        <translation>RPG-Maker-Wand mit Front (A4)</translation>
    </message>
    <message>
        <source>Walls round a room</source>
        <translation>Wände um einen Raum</translation>
    </message>
    <message>
        <source>Dual grid</source>
        <translation>Duales Gitter</translation>
    </message>
    <message>
        <source>Strip of shapes</source>
        <translation>Streifen aus Formen</translation>
    </message>
    <message>
        <source>Block with thin walls</source>
        <translation>Block mit dünnen Wänden</translation>
    </message>
    <message>
        <source>All 47, packed</source>
        <translation>Alle 47, gepackt</translation>
    </message>
    <message>
        <source>All 47, as in Godot</source>
        <translation>Alle 47, wie in Godot</translation>
    </message>
    <message>
        <source>All 47, as in GameMaker</source>
        <translation>Alle 47, wie in GameMaker</translation>
    </message>
    <message>
        <source>The pieces do not join as &quot;%1&quot;.</source>
        <translation>Die Teile passen als „%1“ nicht zusammen.</translation>
    </message>
    <message>
        <source>%1 Check where they start, and the tile size.</source>
        <translation>%1 Prüfen Sie, wo sie beginnen, und die Kachelgröße.</translation>
    </message>
    <message>
        <source>%1 They look like &quot;%2&quot; (%3).</source>
        <translation>%1 Sie sehen aus wie „%2“ (%3).</translation>
    </message>
    <message>
        <source>only the first %1 of its %2 frames are used.</source>
        <translation>nur die ersten %1 von %2 Einzelbildern werden verwendet.</translation>
    </message>
    <message>
        <source>Animated picture</source>
        <translation>Animiertes Bild</translation>
    </message>
    <message>
        <source>The GIF image could not be made.</source>
        <translation>Das GIF-Bild konnte nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>the tiles of the role &quot;%1&quot; do not make whole blocks of a size that it may have, and are drawn one by one.</source>
        <translation>die Kacheln der Rolle „%1“ ergeben keine ganzen Blöcke einer erlaubten Größe und werden einzeln gezeichnet.</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not used. It needs at least a plain tile, and one for its edge on each side.</source>
        <translation>das Terrain „%1“ wird nicht verwendet. Es braucht mindestens eine volle Kachel und eine für den Rand jeder Seite.</translation>
    </message>
    <message>
        <source>the terrain set &quot;%1&quot; is in the format of Tiled 1.4, and is not used. Save the tileset with a newer Tiled.</source>
        <translation>der Terrainsatz „%1“ hat das Format von Tiled 1.4 und wird nicht verwendet. Speichern Sie den Kachelsatz mit einem neueren Tiled.</translation>
    </message>
    <message numerus="yes">
        <source>%n {block|blocks} of %1</source>
        <translation>
            <numerusform>%n Block aus %1</numerusform>
            <numerusform>%n Blöcke aus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The options set something that this library does not know. Use a newer one.</source>
        <translation>Die Optionen setzen etwas, das diese Bibliothek nicht kennt. Eine neuere verwenden.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The art or the sources depend on more than %1 combinations of %2, which is the limit of a pack. Give those parameters shorter ranges, or their curves fewer points.</source>
        <translation>Die Grafik oder die Quellen hängen von mehr als %1 Kombinationen von %2 ab; das ist die Grenze eines Pakets. Diesen Parametern kürzere Bereiche geben, oder ihren Kurven weniger Punkte.</translation>
    </message>
    <message>
        <source>The saved dungeon has Mortar&apos;s own rooms, and this pack has no tile set for those.</source>
        <translation>Der gespeicherte Dungeon hat Mortars eigene Räume, und dieses Paket hat dafür keinen Kachelsatz.</translation>
    </message>
    <message>
        <source>The saved dungeon has the prefab &quot;%1&quot;, which has other walls in this pack.</source>
        <translation>Der gespeicherte Dungeon hat das Prefab „%1“, das in diesem Paket andere Wände hat.</translation>
    </message>
    <message>
        <source>The saved dungeon has the prefab &quot;%1&quot;, which this pack does not have.</source>
        <translation>Der gespeicherte Dungeon hat das Prefab „%1“, das diesem Paket fehlt.</translation>
    </message>
    <message>
        <source>This is not a saved dungeon. Give the bytes that mortar_save gave.</source>
        <translation>Das ist kein gespeicherter Dungeon. Die Bytes übergeben, die mortar_save geliefert hat.</translation>
    </message>
    <message>
        <source>This save is larger than the limit of %1 MB.</source>
        <translation>Dieser Spielstand ist größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>This save has the format version %1, and this library reads up to %2. Use a newer one.</source>
        <translation>Dieser Spielstand hat die Formatversion %1, und diese Bibliothek liest bis %2. Eine neuere verwenden.</translation>
    </message>
    <message>
        <source>This save is cut short or damaged. Store all of its bytes, and not as text.</source>
        <translation>Dieser Spielstand ist abgeschnitten oder beschädigt. Alle seine Bytes speichern, und nicht als Text.</translation>
    </message>
    <message>
        <source>Neighbours that are alike: %1</source>
        <translation>Gleiche Nachbarn: %1</translation>
    </message>
    <message>
        <source>prefabs keep their own art, so a palette or a tile set has no effect on them.</source>
        <translation>Prefabs behalten ihre eigene Grafik, daher wirken Palette und Kachelsatz auf sie nicht.</translation>
    </message>
    <message>
        <source>Give the file&apos;s name alone, without this option.</source>
        <translation>Nur den Dateinamen angeben, ohne diese Option.</translation>
    </message>
    <message>
        <source>Few of these rooms can be crossed in a top-down game. Check whether the right tiles were taken as solid. For a platformer, give the recipe a &quot;movement&quot;. For other ways to move, add --not-walkable, so that tiles are not checked.</source>
        <translation>Wenige dieser Räume sind in einem Spiel mit Draufsicht zu durchqueren. Prüfen, ob die richtigen Kacheln als fest gelten. Für ein Jump &apos;n&apos; Run dem Rezept ein „movement“ geben. Für andere Bewegungsarten --not-walkable angeben, damit Kacheln nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Merging would lose the hidden layer. Show both layers first.</source>
        <translation>Beim Vereinen ginge die ausgeblendete Ebene verloren. Zuerst beide Ebenen einblenden.</translation>
    </message>
    <message>
        <source>The job failed because of a bug in Mortar: %1</source>
        <translation>Die Aufgabe scheiterte an einem Fehler in Mortar: %1</translation>
    </message>
    <message>
        <source>The job failed because of a bug in Mortar.</source>
        <translation>Die Aufgabe scheiterte an einem Fehler in Mortar.</translation>
    </message>
    <message>
        <source>These rooms have no place yet: %1.</source>
        <translation>Diese Räume haben noch keinen Platz: %1.</translation>
    </message>
    <message>
        <source>The recipe has no link for the door from %1 to %2.</source>
        <translation>Das Rezept hat keine Verbindung für die Tür von %1 nach %2.</translation>
    </message>
    <message>
        <source>The door from %1 to %2 (%3) differs from the recipe&apos;s (%4).</source>
        <translation>Die Tür von %1 nach %2 (%3) ist nicht wie im Rezept (%4).</translation>
    </message>
    <message>
        <source>A dungeon has only one player and one exit, so they cannot be duplicated.</source>
        <translation>Ein Dungeon hat nur einen Spieler und einen Ausgang, daher lassen sie sich nicht duplizieren.</translation>
    </message>
    <message>
        <source>The kept rooms %1 and %2 do not touch, and their link allows no further filler between them. Move one of them, or reroll it too.</source>
        <translation>Die behaltenen Räume %1 und %2 berühren sich nicht, und ihre Verbindung erlaubt keinen weiteren Füllraum dazwischen. Einen davon verschieben oder mit neu würfeln.</translation>
    </message>
    <message>
        <source>No layout was found that meets the rule %1.</source>
        <translation>Es wurde nichts gefunden, das die Regel %1 einhält.</translation>
    </message>
    <message>
        <source>No layout around the kept rooms meets the rule %1. In the way: %2.</source>
        <translation>Nichts um die behaltenen Räume herum hält die Regel %1 ein. Im Weg: %2.</translation>
    </message>
    <message>
        <source>%1 is a routed corridor, which has a door only at each end. Use the room before or behind it.</source>
        <translation>%1 ist verlegt und hat nur an jedem Ende eine Tür. Nehmen Sie einen Raum davor oder dahinter.</translation>
    </message>
    <message>
        <source>%1 belongs to a link that is not finished. Press Finish Layout first.</source>
        <translation>%1 gehört zu einer unfertigen Verbindung. Zuerst „Grundriss fertigstellen“ drücken.</translation>
    </message>
    <message>
        <source>The shortest side of a stone, in pixels. For stones in rows, it is the height of a row.</source>
        <translation>Die kürzeste Seite eines Steins, in Pixeln. Bei Steinen in Reihen ist es die Höhe einer Reihe.</translation>
    </message>
    <message>
        <source>This many stones are placed anywhere. All later ones are placed near an earlier one.</source>
        <translation>So viele Steine werden irgendwo gesetzt. Alle späteren kommen in die Nähe eines früheren.</translation>
    </message>
    <message numerus="yes">
        <source>%n {place|places} would not fit in the recipe&apos;s bounding box</source>
        <translation>
            <numerusform>%n Platz passte nicht in den Rahmen des Rezepts</numerusform>
            <numerusform>%n Plätze passten nicht in den Rahmen des Rezepts</numerusform>
        </translation>
    </message>
    <message>
        <source>the remaining corridor pieces cannot turn the cycle towards %1</source>
        <translation>die übrigen Stücke können den Kreis nicht zu %1 wenden</translation>
    </message>
    <message>
        <source>no prefab that could come next has a place for stairs</source>
        <translation>nichts, was folgen könnte, hat Platz für eine Treppe</translation>
    </message>
    <message>
        <source>no prefab that could come next has a socket of this width (%1) that faces %2</source>
        <translation>bei nichts, was folgen könnte, zeigt ein Anschluss dieser Breite (%1) %2</translation>
    </message>
    <message>
        <source>the quota of %1 (%2) cannot be met</source>
        <translation>die Quote für %1 (%2) ist nicht einzuhalten</translation>
    </message>
    <message>
        <source>outside the bounding box</source>
        <translation>über den Rahmen</translation>
    </message>
    <message>
        <source>a quota does not allow it.</source>
        <translation>eine Quote erlaubt keines davon.</translation>
    </message>
    <message>
        <source>none of its tags is in any pool.</source>
        <translation>kein Pool hat eines seiner Tags.</translation>
    </message>
    <message numerus="yes">
        <source>every room that could use it needs more than {its one socket|its %n sockets}.</source>
        <translation>
            <numerusform>jeder Raum, der es sein könnte, braucht mehr als seinen %n Anschluss.</numerusform>
            <numerusform>jeder Raum, der es sein könnte, braucht mehr als seine %n Anschlüsse.</numerusform>
        </translation>
    </message>
    <message>
        <source>walls separate its sockets from each other, or from its floor.</source>
        <translation>Wände trennen seine Anschlüsse voneinander oder von seinem Boden.</translation>
    </message>
    <message>
        <source>it would have an unused socket, which the recipe does not allow.</source>
        <translation>ihm bliebe ein Anschluss, der nicht ungenutzt bleiben darf.</translation>
    </message>
    <message>
        <source>every room that could use it needs more places for stairs than it has.</source>
        <translation>jeder Raum, der es sein könnte, braucht mehr Plätze für Treppen, als es hat.</translation>
    </message>
    <message>
        <source>no other prefab has a socket of the same width and kind to face one of its own.</source>
        <translation>kein Anschluss gleicher Breite und Art liegt einem seiner eigenen gegenüber.</translation>
    </message>
    <message>
        <source>its sockets fit, but there was never space for it.</source>
        <translation>seine Anschlüsse würden passen, aber es fand nie einen Platz.</translation>
    </message>
    <message>
        <source>The door from %1 to %2 needs %3.</source>
        <translation>Die Tür von %1 nach %2 verlangt %3.</translation>
    </message>
    <message>
        <source>%1 (tiles not checked)</source>
        <translation>%1 (Kacheln nicht geprüft)</translation>
    </message>
    <message>
        <source>No player can get stuck because of keys and doors. Whether the tiles can be walked was not checked.</source>
        <translation>Wegen Schlüsseln und Türen kann kein Spieler stecken bleiben. Ob die Kacheln begehbar sind, wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>There are too many ways to play it to prove it safe. Use fewer one-way doors, or fewer keys that get used up.</source>
        <translation>Es gibt zu viele Spielverläufe, um es als sicher zu beweisen. Weniger Einbahntüren verwenden, oder weniger Schlüssel, die verbraucht werden.</translation>
    </message>
    <message>
        <source>without any optional room</source>
        <translation>ohne jeden optionalen Raum</translation>
    </message>
    <message>
        <source>The part of a locked door that a game removes when the door is opened.</source>
        <translation>Der Teil einer verschlossenen Tür, den ein Spiel beim Öffnen entfernt.</translation>
    </message>
    <message>
        <source>A second kind of floor, for platforms and aisles.</source>
        <translation>Eine zweite Art Boden, für Podeste und Gänge.</translation>
    </message>
    <message>
        <source>A carpet of any shape, as 47 autotiles.</source>
        <translation>Ein Teppich jeder Form, als 47 Autotiles.</translation>
    </message>
    <message>
        <source>The floor in a doorway: one tile for a horizontal wall, then one for a vertical wall.</source>
        <translation>Der Boden im Durchgang: eine Kachel für eine waagrechte Wand, dann eine für eine senkrechte.</translation>
    </message>
    <message>
        <source>A simple locked door in four tiles: left, right, top and bottom half.</source>
        <translation>Eine einfache verschlossene Tür in vier Kacheln: linke, rechte, obere und untere Hälfte.</translation>
    </message>
    <message>
        <source>A pool of any shape, as 47 autotiles.</source>
        <translation>Ein Becken jeder Form, als 47 Autotiles.</translation>
    </message>
    <message>
        <source>A wall of any shape, as 47 autotiles. If walls have a face, this is their top.</source>
        <translation>Eine Wand jeder Form, als 47 Autotiles. Haben Wände eine Front, ist dies ihre Oberseite.</translation>
    </message>
    <message>
        <source>A second kind of wall, as 47 autotiles.</source>
        <translation>Eine zweite Art Wand, als 47 Autotiles.</translation>
    </message>
    <message>
        <source>A solid block that holds coins.</source>
        <translation>Ein fester Block, der Münzen enthält.</translation>
    </message>
    <message>
        <source>The floor in the shadow of a wall.</source>
        <translation>Der Boden im Schatten einer Wand.</translation>
    </message>
    <message>
        <source>The front of a wall, 1 or 2 tiles high. Of 3 tiles across, the outer two are its ends.</source>
        <translation>Die Front einer Wand, 1 oder 2 Kacheln hoch. Von 3 Kacheln nebeneinander sind die äußeren ihre Enden.</translation>
    </message>
    <message>
        <source>The frame around every kind of door.</source>
        <translation>Der Rahmen um jede Art von Tür.</translation>
    </message>
    <message>
        <source>What a door without a lock shows in its frame, up to 2x2 tiles.</source>
        <translation>Was eine Tür ohne Schloss in ihrem Rahmen zeigt, bis zu 2x2 Kacheln.</translation>
    </message>
    <message>
        <source>The door of a shortcut, before it is opened.</source>
        <translation>Die Tür einer Abkürzung, bevor sie geöffnet wird.</translation>
    </message>
    <message>
        <source>A door that can be passed in one direction only.</source>
        <translation>Eine Tür, die nur in eine Richtung passierbar ist.</translation>
    </message>
    <message>
        <source>A door whose link has the label &quot;secret&quot;.</source>
        <translation>Eine Tür, deren Verbindung die Beschriftung „secret“ hat.</translation>
    </message>
    <message>
        <source>A kind of tile that the recipe defines: 47 autotiles, or a block.</source>
        <translation>Eine Kachelart, die das Rezept festlegt: 47 Autotiles oder ein Block.</translation>
    </message>
    <message>
        <source>Locked. It needs: %1.</source>
        <translation>Verschlossen. Benötigt: %1.</translation>
    </message>
    <message>
        <source>%1, filler template %2</source>
        <translation>%1, Füllvorlage %2</translation>
    </message>
    <message>
        <source>That is about %1 attempts for each dungeon.</source>
        <translation>Etwa %1 Versuche je Dungeon.</translation>
    </message>
    <message>
        <source>The count ended early, because each variant takes long to prove.</source>
        <translation>Die Zählung endete vorzeitig, da der Beweis jeder Variante lange dauert.</translation>
    </message>
    <message>
        <source>the bounding box</source>
        <translation>der Rahmen</translation>
    </message>
    <message>
        <source>Accepted without it</source>
        <translation>Angenommen ohne sie</translation>
    </message>
    <message>
        <source>Uses per dungeon</source>
        <translation>Einsätze je Dungeon</translation>
    </message>
    <message>
        <source>Accepted with it</source>
        <translation>Angenommen mit</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Failed there</source>
        <translation>Dort gescheitert</translation>
    </message>
    <message>
        <source>This layout lacks a room that the rule is about, or has no way between its rooms.</source>
        <translation>Diesem Grundriss fehlt ein Raum oder ein Weg, um den es in der Regel geht.</translation>
    </message>
    <message numerus="yes">
        <source>There is no space for %1 beside %2: %3. The planner gave up after %4 steps, in which it removed %n {room|rooms} to try again.</source>
        <translation>
            <numerusform>Kein Platz für %1 neben %2: %3. Der Planer gab nach %4 Schritten auf, in denen er %n Raum zurücknahm.</numerusform>
            <numerusform>Kein Platz für %1 neben %2: %3. Der Planer gab nach %4 Schritten auf, in denen er %n Räume zurücknahm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no space for %1 (%2) beside %3: %n {probe|probes} failed, %4. In the way: %5. %6</source>
        <translation>
            <numerusform>Kein Platz für %1 (%2) neben %3: %n Probe scheiterte, %4. Im Weg: %5. %6</numerusform>
            <numerusform>Kein Platz für %1 (%2) neben %3: %n Proben scheiterten, %4. Im Weg: %5. %6</numerusform>
        </translation>
    </message>
    <message>
        <source>This was bad luck, so more exit tries would help.</source>
        <translation>Das war Pech: Mehr Proben je Ausgang würden helfen.</translation>
    </message>
    <message>
        <source>No place was free, so more exit tries would not help.</source>
        <translation>Keine Stelle war frei, daher würden mehr Proben je Ausgang nicht helfen.</translation>
    </message>
    <message>
        <source>the doors match the recipe</source>
        <translation>die Türen sind die des Rezepts</translation>
    </message>
    <message>
        <source>Each door and lock matches a link of the recipe.</source>
        <translation>Die Türen und ihre Schlösser entsprechen den Verbindungen des Rezepts.</translation>
    </message>
    <message>
        <source>walking is not checked</source>
        <translation>der Weg zu Fuß wird nicht geprüft</translation>
    </message>
    <message>
        <source>Removing %1 to try again.</source>
        <translation>%1 wird entfernt, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>There is no space for %1 beside %2: %3.</source>
        <translation>Kein Platz für %1 neben %2: %3.</translation>
    </message>
    <message>
        <source>The recipe says not to check whether its tiles can be walked.</source>
        <translation>Das Rezept verzichtet auf die Prüfung, ob seine Kacheln begehbar sind.</translation>
    </message>
    <message>
        <source>Its map, doors and objects meet every rule.</source>
        <translation>Karte, Türen und Objekte halten jede Regel ein.</translation>
    </message>
    <message>
        <source>Its doors and objects meet every rule. Whether its tiles can be walked was not checked.</source>
        <translation>Türen und Objekte halten jede Regel ein, aber die Kacheln wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>%1, and every rule is met.</source>
        <translation>%1, und jede Regel ist erfüllt.</translation>
    </message>
    <message>
        <source>Finished layouts by %1</source>
        <translation>Fertige Grundrisse nach Anzahl: %1</translation>
    </message>
    <message>
        <source>Dashed: chunks that could have had water or coins, but have neither</source>
        <translation>Gestrichelt: Chunks, die Wasser oder Münzen haben könnten, aber keins davon haben</translation>
    </message>
    <message>
        <source>Hatched: removed to try again</source>
        <translation>Schraffiert: für einen neuen Versuch entfernt</translation>
    </message>
    <message>
        <source>these files have changed or are gone since the dungeon was made, so the export uses copies of them as they were: %1.</source>
        <translation>diese Dateien wurden seit dem Erzeugen des Dungeons geändert oder fehlen, daher verwendet der Export Kopien ihres damaligen Stands: %1.</translation>
    </message>
    <message>
        <source>%1: the stored rooms hold data that Tiled or LDtk would not write (%2).</source>
        <translation>%1: die Daten der Räume sind nicht so, wie ihr Editor sie schreibt (%2).</translation>
    </message>
    <message>
        <source>%1: the file&apos;s extension must name a format. Use %2.</source>
        <translation>%1: Die Endung bestimmt das Format. %2 verwenden.</translation>
    </message>
    <message>
        <source>its symbolic links form a loop</source>
        <translation>ihre Verknüpfungen führen im Kreis</translation>
    </message>
    <message>
        <source>%1: this would overwrite %2, which is one of the inputs. Choose another name.</source>
        <translation>%1: Das würde %2 ersetzen, woraus die Arbeit entsteht. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>it has a blend mode or a translucent group, so its layers are merged into one.</source>
        <translation>es hat einen Mischmodus oder eine abgeblendete Gruppe; seine Ebenen werden daher zu einer vereint.</translation>
    </message>
    <message>
        <source>only the solid cells are kept of the IntGrids of a second LDtk project.</source>
        <translation>von den IntGrids eines zweiten Projekts bleibt nur, was fest ist.</translation>
    </message>
    <message>
        <source>the project&apos;s or the built-in palette %1 is used, and not the file of that name. %2</source>
        <translation>Die Palette %1 wird verwendet, nicht die gleichnamige Datei. %2</translation>
    </message>
    <message>
        <source>%1 of attempts are accepted, so about one seed in %2 would fail within its %3 attempts. Allow %4 attempts, or let the game make another seed with mortar_seed_from.</source>
        <translation>%1 der Versuche werden angenommen, daher würden etwa einem von %2 Seeds seine %3 ausgehen. %4 erlauben, oder das Spiel mit mortar_seed_from einen anderen Seed bilden lassen.</translation>
    </message>
    <message>
        <source>Where attempts are cornered</source>
        <translation>Wo sich die Planung festfährt</translation>
    </message>
    <message>
        <source>How accepted layouts differ from all finished ones</source>
        <translation>Wie sich angenommene Grundrisse von allen fertigen unterscheiden</translation>
    </message>
    <message numerus="yes">
        <source>From the {one finished layout|first %n finished layouts}.</source>
        <translation>
            <numerusform>Grundlage: %n fertiger Grundriss, der erste.</numerusform>
            <numerusform>Grundlage: die ersten %n fertigen Grundrisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>no .tiled-project file in this folder or above it defines the class %1, so references and file paths among its members are left as they are.</source>
        <translation>kein .tiled-project hier oder darüber definiert die Klasse %1; Verweise und Dateien unter ihren Feldern werden daher nicht angepasst.</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged, or does not hold the %1 tiles that the layer has.</source>
        <translation>die gepackten Kacheln sind beschädigt oder nicht die %1, die die Ebene hat.</translation>
    </message>
    <message>
        <source>%1: its tile at %2, %3 differs from the one that the dungeon is drawn with. Choose the sheet&apos;s own palette under Look, and save the sheet if you have changed it.</source>
        <translation>%1: Die Kachel bei %2, %3 ist nicht die, mit der der Dungeon gezeichnet wird. Wählen Sie die eigene Palette des Bogens, und speichern Sie Änderungen am Bogen.</translation>
    </message>
    <message>
        <source>%1 was kept, and nothing was written: Mortar did not write it, or it has changed since. Choose another name or, to overwrite it, give the .png file as the output.</source>
        <translation>%1 bleibt erhalten, und nichts wurde geschrieben: Mortar hat es nicht geschrieben, oder es wurde seitdem geändert. Wählen Sie einen anderen Namen, oder geben Sie die .png selbst an.</translation>
    </message>
    <message>
        <source>tile %1 is not animated, because it has over %2 frames or a frame outside the image.</source>
        <translation>Kachel %1 wird unbewegt gezeichnet: Sie hat über %2 Einzelbilder oder eines, das dem Bild fehlt.</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not used. Mortar uses one terrain each for wall, floor, water, carpet and brick, and finds it by that word in its name.</source>
        <translation>das Terrain „%1“ wird nicht verwendet. Je eines wird es, mit wall, floor, water, carpet oder brick im Namen.</translation>
    </message>
    <message>
        <source>in %1, a layer has another visibility, opacity, tint, parallax or order than in the other rooms. A dungeon draws each layer as most rooms have it.</source>
        <translation>in %1 ist eine Ebene anders verborgen, abgeblendet, getönt, gescrollt oder gestapelt als in den übrigen Räumen. Ein Dungeon zeichnet jede Ebene so, wie die meisten Räume sie haben.</translation>
    </message>
    <message>
        <source>A branch attaches %1 to %2.</source>
        <translation>Ein Zweig hängt %1 an %2.</translation>
    </message>
    <message>
        <source>select some rooms, but not the start or the exit.</source>
        <translation>einige Räume wählen, aber nicht den ersten oder den letzten.</translation>
    </message>
    <message>
        <source>a part has one link that enters it and at most one that leaves it, but these rooms have %1.</source>
        <translation>in ein Teil führt eine Verbindung hinein und höchstens eine hinaus, und diese Räume haben %1.</translation>
    </message>
    <message>
        <source>the link from %1 would lose its settings. Select the room at its other end too.</source>
        <translation>die Verbindung von %1 verlöre ihre Einstellungen. Auch den Raum an ihrem anderen Ende wählen.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; may lie in any of these rooms, and is needed outside them.</source>
        <translation>der Schlüssel „%1“ wandert zwischen diesen Räumen und wird außerhalb gebraucht.</translation>
    </message>
    <message>
        <source>%1 is in a group of which a dungeon has only one room, and as a branch it would appear beside the others.</source>
        <translation>%1 gehört zu einer Gruppe und käme als Zweig neben den anderen vor.</translation>
    </message>
    <message>
        <source>a part of several rooms must be entered at one room and left at another. Select the next room too.</source>
        <translation>ein Teil aus mehreren Räumen wird durch einen anderen Raum verlassen als betreten. Auch den nächsten Raum wählen.</translation>
    </message>
    <message>
        <source>an object that swims cannot be one that must be reached, because water is a hazard.</source>
        <translation>was schwimmt, ist nicht erreichbar, denn Wasser ist eine Gefahr.</translation>
    </message>
    <message>
        <source>the enum of %1 lacks a value for some sides, so it cannot always be turned with its room.</source>
        <translation>dem Enum von %1 fehlen Werte für einige Seiten; es kann sich daher nicht immer mit seinem Raum drehen.</translation>
    </message>
    <message>
        <source>a correction to %1 no longer matches the room as it is drawn, and has no effect.</source>
        <translation>eine Korrektur an %1 passt nicht mehr zum Gezeichneten und bewirkt nichts.</translation>
    </message>
    <message>
        <source>This pack has no looks, because its rooms have their own art.</source>
        <translation>Dieses Paket hat kein Aussehen zur Wahl, da seine Räume eigene Grafik haben.</translation>
    </message>
    <message>
        <source>This pack does not have that look. It has %1. To add others, give --palette or --tileset to mortar pack.</source>
        <translation>Dieses Aussehen hat das Paket nicht. Es hat %1. Weitere lassen sich mortar pack nennen.</translation>
    </message>
    <message>
        <source>This pack&apos;s dungeons have several floors. Open it with mortar_open_with_floors, which says that the game can handle floors.</source>
        <translation>Die Dungeons dieses Pakets haben mehrere Etagen, und das Spiel hat nicht erklärt, dass es Etagen kennt. Es muss das Paket mit mortar_open_with_floors öffnen.</translation>
    </message>
    <message>
        <source>a prefab&apos;s own object can only be moved, renamed, copied or removed. Change this in the prefab, or take &quot;shape&quot; away to make it a plain object.</source>
        <translation>ein Objekt eines Prefabs lässt sich nur verschieben, umbenennen, kopieren oder entfernen. Dies im Prefab ändern, oder „shape“ entfernen, um ein einfaches Objekt daraus zu machen.</translation>
    </message>
    <message>
        <source>the character in column %1 is not in the legend.</source>
        <translation>das Zeichen in Spalte %1 steht nicht in der Legende.</translation>
    </message>
    <message>
        <source>a floor is named by its number, from %1 to %2. The start is on floor 0, and the one below it is -1.</source>
        <translation>eine Etage wird mit ihrer Nummer angegeben, von %1 bis %2. Der Start liegt auf Etage 0, und die darunter ist -1.</translation>
    </message>
    <message>
        <source>a link with a &quot;gate&quot; cannot be a routed corridor. It needs a prefab that only that ability gets across.</source>
        <translation>eine Verbindung mit &quot;gate&quot; braucht ein gezeichnetes Stück, das diese Fähigkeit verlangt.</translation>
    </message>
    <message>
        <source>&quot;count&quot; is the number of parts to take from &quot;via&quot;, and this link has no &quot;via&quot;.</source>
        <translation>dies zählt die Teile eines &quot;via&quot;, und es gibt keines.</translation>
    </message>
    <message>
        <source>this number is inside a larger value that follows a parameter. Change it in the recipe&apos;s file.</source>
        <translation>diese Zahl liegt in einem größeren Wert, der einem Parameter folgt. Diesen in der Datei ändern.</translation>
    </message>
    <message>
        <source>there is no filler template &quot;%1&quot; among the &quot;patterns&quot;. %2</source>
        <translation>es gibt keine Füllvorlage „%1“ unter den „patterns“. %2</translation>
    </message>
    <message>
        <source>To see how a player gets stuck, and what would cure it, run mortar prove.</source>
        <translation>Den Weg und die Abhilfen zeigt mortar prove.</translation>
    </message>
    <message>
        <source>there is no palette &quot;%1&quot;. %2</source>
        <translation>es steht keine Palette „%1“ zur Auswahl. %2</translation>
    </message>
    <message>
        <source>there is no tile set &quot;%1&quot;. %2</source>
        <translation>es steht kein Kachelsatz „%1“ zur Auswahl. %2</translation>
    </message>
    <message>
        <source>a &quot;%1&quot; is placed by the recipe&apos;s rooms and keys, so no table can spawn one.</source>
        <translation>wohin „%1“ kommt, bestimmen die Räume und ihre Schlüssel; keine Tabelle kann es erzeugen.</translation>
    </message>
    <message>
        <source>at least one must stay selected.</source>
        <translation>mindestens ein Eintrag muss gewählt bleiben.</translation>
    </message>
    <message>
        <source>each shuffle bag must keep at least one filler template.</source>
        <translation>jeder Mischbeutel muss mindestens eine Füllvorlage behalten.</translation>
    </message>
    <message>
        <source>Make the bounding box %1 instead of %2</source>
        <translation>Den Rahmen auf %1 statt %2 setzen</translation>
    </message>
    <message>
        <source>Make the bounding box of floor %1 %2 instead of %3</source>
        <translation>Den Rahmen von Etage %1 auf %2 statt %3 setzen</translation>
    </message>
    <message>
        <source>Give no link more than one filler, unless it needs more</source>
        <translation>Keiner Verbindung einen entbehrlichen zweiten Füllraum erlauben</translation>
    </message>
    <message>
        <source>Keep the layout within a bounding box of %1</source>
        <translation>In einem Rahmen von %1 planen</translation>
    </message>
    <message>
        <source>Keep the layout within a bounding box of %1, with the backtrack planner</source>
        <translation>In einem Rahmen von %1 planen, mit backtrack</translation>
    </message>
    <message>
        <source>Add the built-in filler templates to those of small fillers</source>
        <translation>Die eingebauten Füllvorlagen zu denen kleiner Füllräume hinzufügen</translation>
    </message>
    <message>
        <source>Add the built-in filler templates to those of large fillers</source>
        <translation>Die eingebauten Füllvorlagen zu denen großer Füllräume hinzufügen</translation>
    </message>
    <message>
        <source>Use smaller or fewer rooms, a compact spread, or a bounding box.</source>
        <translation>Verwenden Sie kleinere oder weniger Räume, eine kompakte Ausbreitung oder einen Rahmen.</translation>
    </message>
    <message>
        <source>Give the player the %1 on entering its room</source>
        <translation>%1 beim Betreten des Raums übergeben</translation>
    </message>
    <message>
        <source>Never put the %1 in %2</source>
        <translation>%1 nie zufällig in %2 legen</translation>
    </message>
    <message>
        <source>Always include %1</source>
        <translation>%1 immer einbauen</translation>
    </message>
    <message>
        <source>the link from %1 is on the only way to the exit, so it is always there, whatever its chance. For a part that appears only sometimes, give the link a &quot;count&quot; of [0, 1].</source>
        <translation>die Verbindung von %1 liegt auf dem einzigen Weg und ist daher trotz ihrer Chance immer da. Für ein Teil, das nur manchmal kommt, der Verbindung ein &quot;count&quot; von [0, 1] geben.</translation>
    </message>
    <message>
        <source>%1 is optional, but is on the only way: without it the exit is cut off. Make it a part, and join its neighbours by a link with that &quot;via&quot; and a &quot;count&quot; of [0, 1].</source>
        <translation>%1 kommt zufällig, liegt aber auf dem einzigen Weg: Ohne den Raum ist der Ausgang abgeschnitten. Ein Teil daraus machen und seine Nachbarn durch eine Verbindung mit diesem &quot;via&quot; und einem &quot;count&quot; von [0, 1] verbinden.</translation>
    </message>
    <message numerus="yes">
        <source>when %1 is left out, %2 {is|are} still attached to the exit. Make each alternative route a part, and name them all in the &quot;via&quot; of one link.</source>
        <translation>
            <numerusform>wenn %1 fehlt, hängt %2 noch am Ausgang. Aus jedem Ablauf ein Teil machen und alle im &quot;via&quot; einer Verbindung nennen.</numerusform>
            <numerusform>wenn %1 fehlt, hängen %2 noch am Ausgang. Aus jedem Ablauf ein Teil machen und alle im &quot;via&quot; einer Verbindung nennen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needs %2 doors, but has only %3 chunk edges, and each takes one door. Make it larger, or move a link.</source>
        <translation>%1 braucht %2 Türen, hat aber nur %3 Chunk-Kanten. Den Raum vergrößern oder eine Verbindung verlegen.</translation>
    </message>
    <message>
        <source>no layout can join %1 as their links and entrances require.</source>
        <translation>kein Grundriss verbindet %1 so, wie ihre Verbindungen und Eingänge es verlangen.</translation>
    </message>
    <message>
        <source>enlarge the bounding box</source>
        <translation>den Rahmen vergrößern</translation>
    </message>
    <message>
        <source>no room is on floor %1, so its entry in &quot;floors&quot; has no effect.</source>
        <translation>auf Etage %1 liegt kein Raum, also bewirkt nichts, was &quot;floors&quot; über sie sagt.</translation>
    </message>
    <message>
        <source>the part %1 can never end, because each choice needs yet another part. Let a &quot;count&quot; start at 0, or add a simpler part to a &quot;via&quot;.</source>
        <translation>das Teil %1 kann nie enden: Was auch gezogen wird, es muss ein weiteres Teil wachsen. Ein &quot;count&quot; bei 0 beginnen lassen oder einem &quot;via&quot; ein einfacheres Teil hinzufügen.</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;size&quot; allows %1</source>
        <translation>die Größe erlaubt %1</translation>
    </message>
    <message>
        <source>no link or branch ever uses the part %1.</source>
        <translation>aus keiner Verbindung und keinem Zweig wächst je das Teil %1.</translation>
    </message>
    <message>
        <source>the parts so seldom give a graph that fits that many attempts get the same one. Raise a &quot;count&quot; or a &quot;max&quot;, or widen the &quot;size&quot;.</source>
        <translation>so wenige Ziehungen ergeben einen Graphen, dass viele Versuche denselben erhalten. Eine Anzahl oder ein Maximum erhöhen oder die Größe lockern.</translation>
    </message>
    <message>
        <source>%1 is the start or the exit, and so cannot be optional.</source>
        <translation>%1 ist der Start oder der Ausgang und kann daher nicht vom Zufall abhängen.</translation>
    </message>
    <message>
        <source>the link from %1 closes a cycle, which the restart planner cannot lay out. Use the backtrack planner.</source>
        <translation>die Verbindung von %1 schließt einen Kreis. Der Planer restart kann keine Kreise auslegen; dazu ist backtrack nötig.</translation>
    </message>
    <message>
        <source>the link from %1 needs %2 of &quot;%3&quot;, but the rooms give only %4.</source>
        <translation>die Verbindung von %1 verlangt %2-mal „%3“, aber die Räume geben nur %4.</translation>
    </message>
    <message>
        <source>the lock on the link from %1 guards nothing: the player can get to both sides of it without fetching &quot;%2&quot;.</source>
        <translation>das Schloss auf der Verbindung von %1 schützt nichts: Der Spieler erreicht beide Seiten, ohne „%2“ zu suchen.</translation>
    </message>
    <message>
        <source>no room gives the key &quot;%1&quot;, and no lock needs it.</source>
        <translation>kein Raum gibt den Schlüssel „%1“, und kein Schloss verlangt ihn.</translation>
    </message>
    <message>
        <source>a declared way in %1</source>
        <translation>ein Weg in %1</translation>
    </message>
    <message>
        <source>%1 has an end in the wall at %2, %3, and so has no effect.</source>
        <translation>%1 hat ein Ende in der Wand bei %2, %3 und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an ability, and so cannot be a key that is used up.</source>
        <translation>&quot;%1&quot; ist eine Fähigkeit und kann daher kein Schlüssel sein, der verbraucht wird.</translation>
    </message>
    <message numerus="yes">
        <source>the spawn table %1 has a budget of %2, but no room can spend more than %3 on its %n {spot|spots}. Add spots, or entries that cost more.</source>
        <translation>
            <numerusform>die Spawn-Tabelle %1 hat ein Budget von %2, aber kein Raum kann mehr als %3 für %n Platz ausgeben. Plätze oder teurere Einträge hinzufügen.</numerusform>
            <numerusform>die Spawn-Tabelle %1 hat ein Budget von %2, aber kein Raum kann mehr als %3 für %n Plätze ausgeben. Plätze oder teurere Einträge hinzufügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>no template has a spot for the spawn table %1.</source>
        <translation>keine Vorlage hat einen Platz für die Spawn-Tabelle %1.</translation>
    </message>
    <message>
        <source>the graph is not planar: the links between %1 would have to cross. Remove one of them, or give the link from %2 an underpass.</source>
        <translation>der Graph lässt sich nicht flach auslegen: Die Wege zwischen %1 müssten sich kreuzen. Entfernen Sie einen davon, oder geben Sie der Verbindung von %2 eine Unterführung.</translation>
    </message>
    <message>
        <source>with this movement, %1 cannot be played with that many doors: a door or the floor is out of reach, or a player would be trapped. The Rooms workspace shows where.</source>
        <translation>mit dieser Bewegung ist %1 mit so vielen nicht spielbar: Eine Tür oder der Boden ist unerreichbar, oder ein Spieler säße fest. Der Arbeitsbereich Räume zeigt, wo.</translation>
    </message>
    <message>
        <source>walls separate the sockets of %1, and no other prefab in its pool (%2) has enough sockets.</source>
        <translation>Wände trennen die Anschlüsse von %1, und der Pool (%2) hat sonst nichts mit so vielen.</translation>
    </message>
    <message>
        <source>no prefab in its pool (%1) has exactly that many sockets, and unused ones are forbidden.</source>
        <translation>kein Prefab seines Pools (%1) hat genau so viele Anschlüsse, und ungenutzte sind verboten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n {place|places} for stairs, but no prefab in its pool (%2) has that many. Stairs need a free floor tile that a player can walk round, with a marker on it if the source has &quot;stairs&quot;.</source>
        <translation>
            <numerusform>%1 braucht %n Platz für Treppen, aber kein Prefab in seinem Pool (%2) hat so viele. Ein Platz ist freier Boden, den kein Weg braucht, mit einer Markierung, falls die Quelle &quot;stairs&quot; angibt.</numerusform>
            <numerusform>%1 braucht %n Plätze für Treppen, aber kein Prefab in seinem Pool (%2) hat so viele. Ein Platz ist freier Boden, den kein Weg braucht, mit einer Markierung, falls die Quelle &quot;stairs&quot; angibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>the link from %1 would need the same prefab twice in a row, and repeats are forbidden.</source>
        <translation>die Verbindung von %1 hat nur ein Prefab, das zweimal hintereinander käme, und Wiederholungen sind verboten.</translation>
    </message>
    <message>
        <source>the corridor from %1 needs sockets of one kind at the left or right of its rooms, because no prefab has ladders or platforms.</source>
        <translation>der Gang von %1 braucht Anschlüsse derselben Art links oder rechts an seinen Räumen, da kein Prefab Leitern oder Plattformen hat.</translation>
    </message>
    <message>
        <source>the link from %1 cannot be made. %2 has sockets at %3, and %4 at %5, which %6. A corridor piece with the sockets %7 and %8 would join them, and a routed corridor may too.</source>
        <translation>die Verbindung von %1 ist nicht möglich. %2 hat Anschlüsse bei %3 und %4 bei %5, die %6. Ein Gang mit den Anschlüssen %7 und %8 würde passen, vielleicht auch ein verlegter.</translation>
    </message>
    <message>
        <source>the quota of %1 allows at most %2, but %3 rooms can only be from that pool.</source>
        <translation>die Quote für %1 erlaubt höchstens %2, aber %3 Räume können nichts anderes sein.</translation>
    </message>
    <message>
        <source>some variants can never be laid out. In one of them, %1</source>
        <translation>manche Varianten kommen nie vor. In einer davon gilt: %1</translation>
    </message>
    <message>
        <source>the filler template %1 could block a door at %2. Mortar will clear a way there.</source>
        <translation>die Füllvorlage %1 könnte eine Tür bei %2 blockieren. Mortar räumt dort einen Weg frei.</translation>
    </message>
    <message>
        <source>the template %1 could block a door at %2. Mortar will clear a way there, unless you forbid doors on that edge.</source>
        <translation>die Vorlage %1 könnte eine Tür versperren (Position: %2). Dort wird ein Weg freigeräumt, sofern diese Kante Türen zulässt.</translation>
    </message>
    <message>
        <source>no link or branch has a &quot;via&quot;, so &quot;parts&quot; and &quot;size&quot; have no effect.</source>
        <translation>keine Verbindung und kein Zweig hat ein „via“, also bewirken die Teile und die Größe nichts.</translation>
    </message>
    <message>
        <source>&quot;size&quot; asks for at least %1 rooms, but the parts gave %2 at most. Lower the size, or raise a count.</source>
        <translation>die Größe verlangt mindestens %1 Räume, und aus den Teilen wuchsen höchstens %2. Die Größe senken oder eine Anzahl erhöhen.</translation>
    </message>
    <message>
        <source>&quot;size&quot; allows %1 rooms, but the parts give more.</source>
        <translation>die Größe erlaubt %1 Räume, und aus den Teilen wachsen mehr.</translation>
    </message>
    <message>
        <source>%1 needs another part, and none of %2 can be used: each has reached its max, is too large for the size, or has no space for another door at one end.</source>
        <translation>%1 braucht ein weiteres Teil, und keines von %2 kann kommen: Jedes hat sein Maximum erreicht, ist zu groß oder hat an einem Ende keine Tür frei.</translation>
    </message>
    <message>
        <source>%1 finds too few rooms that have its tags, its depth and space for another door.</source>
        <translation>%1 findet zu wenige Räume mit seinen Tags, seiner Tiefe und einer freien Tür.</translation>
    </message>
    <message>
        <source>optional rooms or links nearly always cut %1 off.</source>
        <translation>der Zufall schneidet %1 fast immer ab.</translation>
    </message>
    <message>
        <source>%1 needs more doors than the %2 that it has space for.</source>
        <translation>%1 braucht mehr Türen als die möglichen %2.</translation>
    </message>
    <message>
        <source>the rules %1 contradict each other: no layout can meet them all.</source>
        <translation>die Regeln %1 widersprechen einander: Kein Grundriss kann alle einhalten.</translation>
    </message>
    <message>
        <source>the rule %1 can never be met: it asks for at least %2 (%3), and no layout has more than %4.</source>
        <translation>die Regel %1 ist nie erfüllbar: Sie verlangt mindestens %2 (%3), und kein Grundriss hat mehr als %4.</translation>
    </message>
    <message>
        <source>the rule %1 can never be met: it allows at most %2 (%3), and no layout has fewer than %4.</source>
        <translation>die Regel %1 ist nie erfüllbar: Sie erlaubt höchstens %2 (%3), und kein Grundriss hat weniger als %4.</translation>
    </message>
    <message>
        <source>the bounding box of %1 is too small for %2.</source>
        <translation>der Rahmen von %1 ist zu klein für %2.</translation>
    </message>
    <message>
        <source>the bounding box of %1 has an area of %2, and the rooms need at least %3.</source>
        <translation>der Rahmen von %1 hat eine Fläche von %2, und die Räume brauchen mindestens %3.</translation>
    </message>
    <message>
        <source>too many rooms lie close to %1: %2 rooms must lie within %3 chunks of it, where there is space for only %4 of their %5 chunks. Allow fillers on the links near %1, or move a branch.</source>
        <translation>der Graph wächst schneller als das Raster um %1: %2 Räume müssen höchstens %3 Chunks davon entfernt liegen, wo Platz für %4 ihrer %5 Chunks ist. Füllräume auf den Verbindungen bei %1 erlauben oder einen Zweig verlegen.</translation>
    </message>
    <message>
        <source>the restart planner cannot keep to a bounding box. Use the backtrack planner.</source>
        <translation>der Planer restart kann keinen Rahmen einhalten; dazu braucht es backtrack.</translation>
    </message>
    <message>
        <source>the restart planner ignores the spread. Use the backtrack planner.</source>
        <translation>der Planer restart beachtet die Ausdehnung nicht; dazu braucht es backtrack.</translation>
    </message>
    <message>
        <source>nothing is solid in any prefab, so Mortar cannot tell where a player can walk. Say what the walls are with the source&apos;s &quot;solid&quot;, or give the recipe &quot;walkable&quot;: false, so that tiles are not checked.</source>
        <translation>In keinem Prefab ist etwas fest, daher weiß Mortar nicht, wo man gehen kann. Geben Sie die Wände mit &quot;solid&quot; der Quelle an, oder setzen Sie im Rezept &quot;walkable&quot;: false, um die Kacheln ungeprüft zu lassen.</translation>
    </message>
    <message>
        <source>walls separate all sockets of %1. A room that cannot be crossed is not used as a filler.</source>
        <translation>Wände trennen alle Anschlüsse von %1. Ein Raum, der sich nicht durchqueren lässt, wird nicht als Füllraum verwendet.</translation>
    </message>
    <message>
        <source>One of the two rooms. The distance is the shortest way between them for a player who has every key.</source>
        <translation>Einer der beiden Räume. Der Abstand ist der kürzeste Weg zwischen ihnen für einen Spieler mit allen Schlüsseln.</translation>
    </message>
    <message>
        <source>No two neighbours alike</source>
        <translation>Keine zwei gleichen Nachbarn</translation>
    </message>
    <message>
        <source>neighbours with the same filler template or prefab</source>
        <translation>Nachbarn mit derselben Füllvorlage oder demselben Prefab</translation>
    </message>
    <message>
        <source>No two neighbouring rooms have the same filler template or prefab.</source>
        <translation>Keine zwei benachbarten Räume haben dieselbe Füllvorlage oder dasselbe Prefab.</translation>
    </message>
    <message>
        <source>Neighbouring rooms have the same filler template or prefab: %1.</source>
        <translation>Benachbarte Räume haben dieselbe Füllvorlage oder dasselbe Prefab: %1.</translation>
    </message>
    <message>
        <source>Too few %1: this layout has %2, and the rule asks for %3.</source>
        <translation>Zu wenige %1: Dieser Grundriss hat %2, die Regel verlangt %3.</translation>
    </message>
    <message>
        <source>Too many %1: this layout has %2, and the rule allows %3.</source>
        <translation>Zu viele %1: Dieser Grundriss hat %2, die Regel erlaubt %3.</translation>
    </message>
    <message>
        <source>It needs a spot of its table with enough free floor nearby, in a room that its depth, its tags and the budget allow.</source>
        <translation>Nötig ist eine Stelle seiner Tabelle mit genug freiem Boden in der Nähe, in einem Raum, den Tiefe, Tags und Budget erlauben.</translation>
    </message>
    <message>
        <source>A player can get from %1 to %2 without the key or ability that this should need (%3).</source>
        <translation>Ein Spieler kommt von %1 nach %2, ohne zu haben, was dafür nötig ist (%3).</translation>
    </message>
    <message>
        <source>No player can reach the exit: a key lies behind its own lock.</source>
        <translation>Kein Spieler erreicht den Ausgang: Ein Schlüssel liegt hinter dem, was er öffnet.</translation>
    </message>
    <message numerus="yes">
        <source>There {is one more|are %n more} like this.</source>
        <translation>
            <numerusform>Es gibt noch %n weiteren Fall.</numerusform>
            <numerusform>Es gibt noch %n weitere Fälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recipe has errors. Fix them in the Recipe workspace first.</source>
        <translation>Das Rezept hat Fehler. Diese zuerst im Arbeitsbereich Rezept beheben.</translation>
    </message>
    <message>
        <source>Skip to the end of the replay to edit this attempt.</source>
        <translation>Zum Ende der Wiedergabe springen, um diesen Versuch zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag the room that is in the way somewhere else, and press Finish Layout.</source>
        <translation>Den Raum, der im Weg ist, woanders hinziehen und „Grundriss fertigstellen“ drücken.</translation>
    </message>
    <message>
        <source>Click a room, a door or an object. Lock the rooms that you like, and reroll the rest.</source>
        <translation>Einen Raum, eine Tür oder ein Objekt anklicken. Gelungene Räume sperren und den Rest neu würfeln.</translation>
    </message>
    <message numerus="yes">
        <source>%n {item|items}</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>This dungeon already has the recipe&apos;s rules and settings.</source>
        <translation>Dieser Dungeon hat die Regeln und Einstellungen des Rezepts bereits.</translation>
    </message>
    <message>
        <source>There is no other place where it keeps its doors</source>
        <translation>Es gibt keine andere Stelle, an der er seine Türen behält</translation>
    </message>
    <message>
        <source>Dashed: places where it keeps its doors</source>
        <translation>Gestrichelt: Stellen, an denen er seine Türen behält</translation>
    </message>
    <message>
        <source>There are no rooms on the clipboard. Select some, and copy them.</source>
        <translation>In der Zwischenablage sind keine Räume. Einige wählen und kopieren.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; belongs to the open part, and another part could not share it.</source>
        <translation>der Schlüssel „%1“ gehört dem offenen Teil, und ein anderes Teil könnte ihn nicht mitbenutzen.</translation>
    </message>
    <message>
        <source>a link to them would lose its curve. Select the room at its other end too.</source>
        <translation>eine Verbindung zu ihnen verlöre ihre Kurve. Auch den Raum an ihrem anderen Ende wählen.</translation>
    </message>
    <message>
        <source>Select a link first. It becomes a row of parts, which are picked anew for each dungeon.</source>
        <translation>Zuerst eine Verbindung wählen. Sie wird zu einer Reihe von Teilen, die für jeden Dungeon neu gezogen wird.</translation>
    </message>
    <message>
        <source>Green: a door may go here. Click to forbid it.</source>
        <translation>Grün: Hier darf eine Tür sein. Ein Klick verbietet es.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing. Spell it exactly like that, and not as &quot;%2&quot;.</source>
        <translation>der Schlüssel „%1“ fehlt. Schreiben Sie ihn genau so, nicht als „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>%n {room|rooms} on %1 chunks, in the palette &quot;%2&quot; and the tile set &quot;%3&quot;.</source>
        <translation>
            <numerusform>%n Raum auf %1 Chunks, mit der Palette „%2“ und dem Kachelsatz „%3“.</numerusform>
            <numerusform>%n Räume auf %1 Chunks, mit der Palette „%2“ und dem Kachelsatz „%3“.</numerusform>
        </translation>
    </message>
    <message>
        <source>This tile joins no neighbour.</source>
        <translation>Diese Kachel schließt an keinen Nachbarn an.</translation>
    </message>
    <message>
        <source>This tile joins: %1.</source>
        <translation>Diese Kachel schließt an: %1.</translation>
    </message>
    <message>
        <source>No link leads any further.</source>
        <translation>Keine Verbindung führt weiter.</translation>
    </message>
    <message numerus="yes">
        <source>as {the one possible place is|all %n possible places are} taken</source>
        <translation>
            <numerusform>da die %n mögliche Stelle belegt ist</numerusform>
            <numerusform>da alle %n möglichen Stellen belegt sind</numerusform>
        </translation>
    </message>
    <message>
        <source>Fails &quot;%1&quot;</source>
        <translation>Verletzt „%1“</translation>
    </message>
    <message numerus="yes">
        <source>Tried %n {seed|seeds} on this machine, of which %4 failed. The median was %3 ms, and the slowest took %1 ms (seed %2).</source>
        <translation>
            <numerusform>Auf diesem Rechner %n Seed versucht, davon %4 fehlgeschlagen. Der Median lag bei %3 ms, der langsamste brauchte %1 ms (Seed %2).</numerusform>
            <numerusform>Auf diesem Rechner %n Seeds versucht, davon %4 fehlgeschlagen. Der Median lag bei %3 ms, der langsamste brauchte %1 ms (Seed %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Put the %1 in %2</source>
        <translation>%1 in %2 legen</translation>
    </message>
</context>
<context>
    <name>mortar::Text</name>
    <message>
        <source>mortar: warning: %1</source>
        <translation>mortar: Warnung: %1</translation>
    </message>
    <message>
        <source>A recipe file, a project file or a built-in name: %1. The default is castle.</source>
        <translation>Eine Rezeptdatei, eine Projektdatei oder ein eingebauter Name: %1. Vorgabe ist castle.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Find what can never work in a recipe, before any attempt is made.</source>
        <translation>Vor dem ersten Versuch finden, was in einem Rezept nie gelingen kann.</translation>
    </message>
    <message>
        <source>       mortar COMMAND [OPTIONS]</source>
        <translation>       mortar BEFEHL [OPTIONEN]</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>See mortar COMMAND --help for its options and an example.</source>
        <translation>mortar BEFEHL --help zeigt die Optionen und ein Beispiel.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS] %2</source>
        <translation>Aufruf: %1 [OPTIONEN] %2</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>Replay one attempt, and say why it was rejected.</source>
        <translation>Einen Versuch wiedergeben und erklären, warum er verworfen wurde.</translation>
    </message>
    <message>
        <source>The seed, 0 to 4294967295.</source>
        <translation>Der Seed, 0 bis 4294967295.</translation>
    </message>
    <message>
        <source>The attempt, counted from 0.</source>
        <translation>Der Versuch, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Draw the attempt to a .png or .svg file.</source>
        <translation>Den Versuch in eine .png- oder .svg-Datei zeichnen.</translation>
    </message>
    <message>
        <source>Convert a dungeon&apos;s JSON, or a project&apos;s pinned dungeons, to any format.</source>
        <translation>Das JSON eines Dungeons oder die angehefteten Dungeons eines Projekts in jedes Format umwandeln.</translation>
    </message>
    <message>
        <source>Only this pinned dungeon, counted from 1.</source>
        <translation>Nur dieser angeheftete Dungeon, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Write a file: %1. May be repeated. {seed}, {recipe} and {n} are filled in.</source>
        <translation>Eine Datei schreiben: %1. Mehrfach möglich. {seed}, {recipe} und {n} werden ersetzt.</translation>
    </message>
    <message>
        <source>Where the table of a batch goes (index.csv, beside its files).</source>
        <translation>Ziel für die Tabelle einer Serie (index.csv, neben ihren Dateien).</translation>
    </message>
    <message>
        <source>Seed %1. Wrote %2</source>
        <translation>Seed %1. Geschrieben: %2</translation>
    </message>
    <message>
        <source>Seed %1. %2</source>
        <translation>Seed %1. %2</translation>
    </message>
    <message>
        <source>Pack a region of an image with stones, or with its one largest shape.</source>
        <translation>Einen Bildbereich mit Steinen oder mit der größten passenden Form füllen.</translation>
    </message>
    <message>
        <source>The PNG image to write.</source>
        <translation>Das zu schreibende PNG-Bild.</translation>
    </message>
    <message>
        <source>Start from a transparent canvas instead of an image.</source>
        <translation>Mit einer transparenten Leinwand statt mit einem Bild beginnen.</translation>
    </message>
    <message>
        <source>A pixel of the region to fill (the centre).</source>
        <translation>Ein Pixel des zu füllenden Bereichs (die Mitte).</translation>
    </message>
    <message>
        <source>Let stones run over the edges, so that the image repeats with no seam.</source>
        <translation>Steine über die Ränder laufen lassen, damit sich das Bild nahtlos wiederholt.</translation>
    </message>
    <message>
        <source>Generate a dungeon, or a batch of them, and export it.</source>
        <translation>Einen Dungeon oder eine ganze Serie erzeugen und exportieren.</translation>
    </message>
    <message>
        <source>Generate this many dungeons, from seeds in a row.</source>
        <translation>So viele Dungeons aus fortlaufenden Seeds erzeugen.</translation>
    </message>
    <message>
        <source>Give up after this many attempts (%1).</source>
        <translation>Nach so vielen Versuchen aufgeben (%1).</translation>
    </message>
    <message>
        <source>Take this accepted attempt instead of the first.</source>
        <translation>Diesen angenommenen Versuch statt des ersten nehmen.</translation>
    </message>
    <message>
        <source>List or convert a palette: a file in any common format, or a built-in name.</source>
        <translation>Eine Palette auflisten oder umwandeln: eine Datei in einem gängigen Format oder ein eingebauter Name.</translation>
    </message>
    <message>
        <source>Write a .gpl, .pal (JASC), .hex, .txt (Paint.NET), .act or .png file.</source>
        <translation>Eine Datei als .gpl, .pal (JASC), .hex, .txt (Paint.NET), .act oder .png schreiben.</translation>
    </message>
    <message>
        <source>%1, seed %2: %3</source>
        <translation>%1, Seed %2: %3</translation>
    </message>
    <message>
        <source>Add --suggest to measure what would help.</source>
        <translation>Mit --suggest lässt sich messen, was helfen würde.</translation>
    </message>
    <message>
        <source>No small change gave a clear gain.</source>
        <translation>Keine kleine Änderung brachte einen klaren Gewinn.</translation>
    </message>
    <message>
        <source>Count why attempts fail, and measure what would help.</source>
        <translation>Zählen, woran Versuche scheitern, und messen, was helfen würde.</translation>
    </message>
    <message>
        <source>Try small changes to the recipe, and list them by their gain.</source>
        <translation>Kleine Änderungen am Rezept ausprobieren und nach Gewinn auflisten.</translation>
    </message>
    <message>
        <source>Write an .html report or a .csv table. May be repeated.</source>
        <translation>Einen .html-Bericht oder eine .csv-Tabelle schreiben. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Make seamless floor variants and the 47 wall autotiles, as a PNG with a Tiled tileset.</source>
        <translation>Nahtlose Bodenvarianten und die 47 Wand-Autokacheln erzeugen, als PNG mit Tiled-Kachelsatz.</translation>
    </message>
    <message>
        <source>How many floor tiles to make (4).</source>
        <translation>Wie viele Bodenkacheln erzeugt werden (4).</translation>
    </message>
    <message>
        <source>Write this built-in or project tile set instead of making one.</source>
        <translation>Diesen Kachelsatz (eingebaut oder aus dem Projekt) schreiben, statt einen zu erzeugen.</translation>
    </message>
    <message>
        <source>Event room</source>
        <translation>Ereignisraum</translation>
    </message>
    <message>
        <source>Filler</source>
        <translation>Füllraum</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <source>Trying small changes to the recipe...</source>
        <translation>Kleine Änderungen am Rezept werden ausprobiert...</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Both, as a table</source>
        <translation>Beides, als Tabelle</translation>
    </message>
    <message>
        <source>%1 palette (*.%2)</source>
        <translation>%1-Palette (*.%2)</translation>
    </message>
    <message>
        <source>Export Palette</source>
        <translation>Palette exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Added the palette %1.</source>
        <translation>Palette %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Recolour sheet</source>
        <translation>Bogen umfärben</translation>
    </message>
    <message>
        <source>Convert to palette</source>
        <translation>In Palette umwandeln</translation>
    </message>
    <message>
        <source>Index %1</source>
        <translation>Index %1</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>New Sheet</source>
        <translation>Neuer Bogen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>new tiles</source>
        <translation>neue Kacheln</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>%1 pixels.</source>
        <translation>%1 Pixel.</translation>
    </message>
    <message>
        <source>Copy a Built-in Tile Set</source>
        <translation>Eingebauten Kachelsatz kopieren</translation>
    </message>
    <message>
        <source>my %1</source>
        <translation>mein %1</translation>
    </message>
    <message>
        <source>%1: min size</source>
        <translation>%1: min. Größe</translation>
    </message>
    <message>
        <source>%1: max size</source>
        <translation>%1: max. Größe</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall top</source>
        <translation>Wandkrone</translation>
    </message>
    <message>
        <source>Wall face</source>
        <translation>Wandfront</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>These are the numbers that the built-in set is made from. Leave them for an exact copy.</source>
        <translation>Aus diesen Zahlen entsteht der eingebaute Kachelsatz. Für eine exakte Kopie unverändert lassen.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Zwischenraum</translation>
    </message>
    <message>
        <source>%1 pixels make %2 tiles.</source>
        <translation>%1 Pixel ergeben %2 Kacheln.</translation>
    </message>
    <message>
        <source>Sheet Name and Size</source>
        <translation>Bogenname und -größe</translation>
    </message>
    <message>
        <source>Tiles keep their places and their roles.</source>
        <translation>Die Kacheln behalten ihre Plätze und Rollen.</translation>
    </message>
    <message>
        <source>Change sheet</source>
        <translation>Bogen ändern</translation>
    </message>
    <message>
        <source>Save Sheet</source>
        <translation>Bogen speichern</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Tiled tileset, with its PNG image (*.tsx)</source>
        <translation>Tiled-Kachelsatz mit PNG-Bild (*.tsx)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Farbeimer</translation>
    </message>
    <message>
        <source>Filling... Esc cancels.</source>
        <translation>Wird gefüllt... Esc bricht ab.</translation>
    </message>
    <message>
        <source>The fill was cancelled.</source>
        <translation>Das Füllen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Pattern &amp;Fill</source>
        <translation>Pattern &amp;Fill</translation>
    </message>
    <message>
        <source>Fill Largest &amp;Circle</source>
        <translation>Größten &amp;Kreis füllen</translation>
    </message>
    <message>
        <source>Fill Largest S&amp;quare</source>
        <translation>Größtes &amp;Quadrat füllen</translation>
    </message>
    <message>
        <source>Fill Largest R&amp;ounded Rectangle</source>
        <translation>Größtes ab&amp;gerundetes Rechteck füllen</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Stift</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>Drag to make pixels transparent.</source>
        <translation>Ziehen, um Pixel transparent zu machen.</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Von einem Ende zum anderen ziehen.</translation>
    </message>
    <message>
        <source>Rectan&amp;gle</source>
        <translation>Re&amp;chteck</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Von Ecke zu Ecke ziehen.</translation>
    </message>
    <message>
        <source>&amp;Bucket</source>
        <translation>Farb&amp;eimer</translation>
    </message>
    <message>
        <source>Click to fill a region with the pen&apos;s colour.</source>
        <translation>Klicken, um einen Bereich mit der Stiftfarbe zu füllen.</translation>
    </message>
    <message>
        <source>Colour P&amp;icker</source>
        <translation>&amp;Pipette</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move its pixels.</source>
        <translation>Zum Auswählen ziehen; die Auswahl ziehen, um ihre Pixel zu verschieben.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
    <message>
        <source>Click a room or a link in the graph to change it here.</source>
        <translation>Einen Raum oder eine Verbindung im Graphen anklicken und hier ändern.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width and height in chunks.</source>
        <translation>Breite und Höhe in Chunks.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>kein Schlüssel</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Paint This Room</source>
        <translation>Raum bemalen</translation>
    </message>
    <message>
        <source>Add template</source>
        <translation>Vorlage hinzufügen</translation>
    </message>
    <message>
        <source>Link from</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>Füllräume</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Reverse link</source>
        <translation>Verbindung umkehren</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Test this rule earlier.</source>
        <translation>Diese Regel früher prüfen.</translation>
    </message>
    <message>
        <source>Test this rule later.</source>
        <translation>Diese Regel später prüfen.</translation>
    </message>
    <message>
        <source>Switch rule</source>
        <translation>Regel umschalten</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Move rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Filler sizes</source>
        <translation>Füllraumgrößen</translation>
    </message>
    <message>
        <source>The recipe&apos;s name, in titles and file names.</source>
        <translation>Der Name des Rezepts, in Titeln und Dateinamen.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>Exit tries</source>
        <translation>Proben/Ausgang</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>Chunk</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>Tile sets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>New Template</source>
        <translation>Neue Vorlage</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (eingebaut)</translation>
    </message>
    <message>
        <source>my room</source>
        <translation>mein Raum</translation>
    </message>
    <message>
        <source>New Object Type</source>
        <translation>Neuer Objekttyp</translation>
    </message>
    <message>
        <source>mortar: there is no display for the window. See mortar --help for the commands that need none.
</source>
        <translation>mortar: Für das Fenster gibt es kein Display. mortar --help nennt die Befehle, die keines brauchen.
</translation>
    </message>
    <message>
        <source>This also replaces %1. Go on?</source>
        <translation>Dabei wird auch %1 ersetzt. Fortfahren?</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Mortar is started again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Mortar.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Tiled: refer to your own .tsx or .tsj, with its tile ids.</source>
        <translation>Tiled: auf die eigene .tsx oder .tsj mit ihren Kachel-IDs verweisen.</translation>
    </message>
    <message>
        <source>Filling</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Trying attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Interrupted. No file was written.</source>
        <translation>Abgebrochen. Es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>Terrain for the walls</source>
        <translation>Terrain für die Wände</translation>
    </message>
    <message>
        <source>Cut &amp;Off</source>
        <translation>&amp;Abschneiden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Usage: mortar [FILE]           Open the window, with a project, recipe, dungeon, sheet, palette or rooms.</source>
        <translation>Start: mortar [DATEI]          Das Fenster öffnen, mit Projekt, Rezept, Dungeon, Bogen, Palette oder Räumen.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Read your own LDtk or Tiled rooms, and write a recipe that uses them.</source>
        <translation>Eigene Räume aus LDtk oder Tiled lesen und ein Rezept schreiben, das sie nutzt.</translation>
    </message>
    <message>
        <source>Write a small recipe of these rooms to a .json file.</source>
        <translation>Ein kleines Rezept aus diesen Räumen in eine .json-Datei schreiben.</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>turned %1°</source>
        <translation>um %1° gedreht</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>The prefabs that are in no accepted attempt, and why.</source>
        <translation>Die Prefabs, die in keinem angenommenen Versuch vorkommen, und warum.</translation>
    </message>
    <message>
        <source>Every prefab is used.</source>
        <translation>Jedes Prefab wird genutzt.</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>any prefab</source>
        <translation>jedes Prefab</translation>
    </message>
    <message>
        <source>Or one of</source>
        <translation>Oder eine von</translation>
    </message>
    <message>
        <source>By Name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Add Quota</source>
        <translation>Neue Quote</translation>
    </message>
    <message>
        <source>Add quota</source>
        <translation>Quote hinzufügen</translation>
    </message>
    <message>
        <source>Remove quota</source>
        <translation>Quote entfernen</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The prefabs that a link&apos;s corridor is made of.</source>
        <translation>Die Prefabs, aus denen der Gang einer Verbindung besteht.</translation>
    </message>
    <message>
        <source>Unused sockets</source>
        <translation>Freie Anschlüsse</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>Endstücke</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Never twice in a row</source>
        <translation>Nie zweimal in Folge</translation>
    </message>
    <message>
        <source>Never used: %1</source>
        <translation>Nie genutzt: %1</translation>
    </message>
    <message>
        <source>More tags</source>
        <translation>Weitere Tags</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Neuer Anschluss</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset prefab</source>
        <translation>Prefab zurücksetzen</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>No socket</source>
        <translation>Kein Anschluss</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Where along its side it starts, and how many tiles wide it is.</source>
        <translation>Wo an seiner Seite er beginnt, und wie viele Kacheln breit er ist.</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>Anschluss hinzufügen</translation>
    </message>
    <message>
        <source>⚠ left out</source>
        <translation>⚠ ausgelassen</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>%1, ⚠ never used</source>
        <translation>%1, ⚠ ungenutzt</translation>
    </message>
    <message>
        <source>Show the prefabs whose names or tags have these words.</source>
        <translation>Die Prefabs zeigen, deren Namen oder Tags diese Wörter enthalten.</translation>
    </message>
    <message>
        <source>Which prefabs are shown.</source>
        <translation>Welche Prefabs gezeigt werden.</translation>
    </message>
    <message>
        <source>Filter by name or tag</source>
        <translation>Nach Name oder Tag filtern</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>Never used</source>
        <translation>Nie genutzt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Prefabs: %1. Left out: %2. The Rooms workspace shows what was guessed.</source>
        <translation>Prefabs: %1. Ausgelassen: %2. Der Arbeitsbereich Räume zeigt, was erraten wurde.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>The level field or map property that holds a room&apos;s tags.</source>
        <translation>Das Level-Feld oder die Karteneigenschaft mit den Tags eines Raums.</translation>
    </message>
    <message>
        <source>Socket kind</source>
        <translation>Anschlussart</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>what is drawn</source>
        <translation>das Gezeichnete</translation>
    </message>
    <message>
        <source>May be</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>gedreht</translation>
    </message>
    <message>
        <source>carved at doors</source>
        <translation>an Türen durchbrochen</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The values of the IntGrid that are solid.</source>
        <translation>Die Werte des IntGrids, die fest sind.</translation>
    </message>
    <message>
        <source>Every room can be used.</source>
        <translation>Jeder Raum ist verwendbar.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a socket&apos;s state</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>No small change makes it safe.</source>
        <translation>Keine kleine Änderung macht es sicher.</translation>
    </message>
    <message>
        <source>Each of these makes it safe:</source>
        <translation>Jede dieser Änderungen macht es sicher:</translation>
    </message>
    <message>
        <source>Prove that no player can get stuck, or show how one can and what cures it.</source>
        <translation>Beweisen, dass kein Spieler feststecken kann, oder zeigen, wie es geschieht und was hilft.</translation>
    </message>
    <message>
        <source>Draw the graph and the walk to a .png or .svg file.</source>
        <translation>Den Graphen und den Weg in eine .png- oder .svg-Datei zeichnen.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Gibt</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>keine Gruppe</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>no tags</source>
        <translation>keine Tags</translation>
    </message>
    <message>
        <source>New Tag</source>
        <translation>Neues Tag</translation>
    </message>
    <message>
        <source>no lock</source>
        <translation>kein Schloss</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einweg</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>keine Beschriftung</translation>
    </message>
    <message>
        <source>New Label</source>
        <translation>Neue Beschriftung</translation>
    </message>
    <message>
        <source>small key</source>
        <translation>kleiner Schlüssel</translation>
    </message>
    <message>
        <source>boss key</source>
        <translation>Bossschlüssel</translation>
    </message>
    <message>
        <source>New Key</source>
        <translation>Neuer Schlüssel</translation>
    </message>
    <message>
        <source>hookshot</source>
        <translation>Enterhaken</translation>
    </message>
    <message>
        <source>A lock uses it up</source>
        <translation>Ein Schloss verbraucht ihn</translation>
    </message>
    <message>
        <source>Soft locks</source>
        <translation>Softlocks</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>no rooms</source>
        <translation>keine Räume</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Move key</source>
        <translation>Schlüssel verlegen</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>wird verbraucht</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>bleibt erhalten</translation>
    </message>
    <message>
        <source>New Key...</source>
        <translation>Neuer Schlüssel...</translation>
    </message>
    <message>
        <source>Show on Map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Open a dungeon in which a player gets stuck.</source>
        <translation>Einen Dungeon öffnen, in dem ein Spieler feststeckt.</translation>
    </message>
    <message>
        <source>Looking for cures...</source>
        <translation>Abhilfen werden gesucht...</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Add Table</source>
        <translation>Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>Add a spawn table.</source>
        <translation>Eine Spawn-Tabelle hinzufügen.</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Add spawn table</source>
        <translation>Spawn-Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>Remove spawn table</source>
        <translation>Spawn-Tabelle entfernen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Add entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Other Type</source>
        <translation>Anderer Typ</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>any room</source>
        <translation>jeder Raum</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Each door lies in the middle of its chunk&apos;s edge, as in games that scroll screen by screen.</source>
        <translation>Jede Tür liegt in der Mitte der Kante ihres Chunks, wie in Spielen, die bildschirmweise scrollen.</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Mittig</translation>
    </message>
    <message>
        <source>Write nothing if a dungeon breaks a rule.</source>
        <translation>Nichts schreiben, wenn ein Dungeon eine Regel verletzt.</translation>
    </message>
    <message>
        <source>Draw the verdict to a .png or .svg file.</source>
        <translation>Das Urteil in eine .png- oder .svg-Datei zeichnen.</translation>
    </message>
    <message>
        <source>Keep this room, by its name or id. May be repeated. Without it, the locked rooms are kept.</source>
        <translation>Diesen Raum behalten, nach Name oder ID. Wiederholbar. Sonst bleiben die gesperrten Räume.</translation>
    </message>
    <message>
        <source>Change properties</source>
        <translation>Eigenschaften ändern</translation>
    </message>
    <message>
        <source>Name of the Object</source>
        <translation>Name des Objekts</translation>
    </message>
    <message>
        <source>Name object</source>
        <translation>Objekt benennen</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>Select &amp;Branch</source>
        <translation>Ganzer &amp;Zweig</translation>
    </message>
    <message>
        <source>Select the &amp;Next Room</source>
        <translation>&amp;Nächsten Raum auswählen</translation>
    </message>
    <message>
        <source>Na&amp;me...</source>
        <translation>Na&amp;me...</translation>
    </message>
    <message>
        <source>&amp;Properties...</source>
        <translation>&amp;Eigenschaften...</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Lös&amp;chen</translation>
    </message>
    <message>
        <source>What the pencil and the other tools put into the dungeon.</source>
        <translation>Was der Stift und die anderen Werkzeuge in den Dungeon setzen.</translation>
    </message>
    <message>
        <source>Move tiles</source>
        <translation>Kacheln verschieben</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Delete objects</source>
        <translation>Objekte löschen</translation>
    </message>
    <message>
        <source>Add object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Move rooms</source>
        <translation>Räume verschieben</translation>
    </message>
    <message>
        <source>Slide door</source>
        <translation>Tür verschieben</translation>
    </message>
    <message>
        <source>Move objects</source>
        <translation>Objekte verschieben</translation>
    </message>
    <message>
        <source>Swap room</source>
        <translation>Raum austauschen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>&amp;Select and Drag</source>
        <translation>&amp;Auswählen und ziehen</translation>
    </message>
    <message>
        <source>Drag to paint tiles, or click to put down an object.</source>
        <translation>Ziehen, um Kacheln zu malen, oder klicken, um ein Objekt zu setzen.</translation>
    </message>
    <message>
        <source>&amp;Move Tiles</source>
        <translation>Kacheln &amp;verschieben</translation>
    </message>
    <message>
        <source>Drag to select tiles, and drag the selection to move them.</source>
        <translation>Ziehen, um Kacheln auszuwählen, und die Auswahl ziehen, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>&amp;Pipette</translation>
    </message>
    <message>
        <source>Click a tile to paint with its kind.</source>
        <translation>Eine Kachel anklicken, um mit ihrer Art zu malen.</translation>
    </message>
    <message>
        <source>Find the fewest changes with which this percentage of attempts is accepted.</source>
        <translation>Die wenigsten Änderungen suchen, mit denen so viel Prozent der Versuche angenommen werden.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>The .pack file. Its tile sheets go beside it.</source>
        <translation>Die .pack-Datei. Ihre Kachelbögen kommen daneben.</translation>
    </message>
    <message>
        <source>The layout&apos;s top left tile (0,0). Give it again for each variant.</source>
        <translation>Die Kachel oben links in der Anordnung (0,0). Für jede Variante erneut angeben.</translation>
    </message>
    <message>
        <source>How often each variant is drawn.</source>
        <translation>Wie oft jede Variante gezeichnet wird.</translation>
    </message>
    <message>
        <source>Pixels before the first tile (0).</source>
        <translation>Pixel vor der ersten Kachel (0).</translation>
    </message>
    <message>
        <source>Pixels between two tiles (0).</source>
        <translation>Pixel zwischen zwei Kacheln (0).</translation>
    </message>
    <message>
        <source>Arrange the 47 tiles as %1.</source>
        <translation>Die 47 Kacheln als %1 anordnen.</translation>
    </message>
    <message>
        <source>The height of a wall&apos;s front face, in pixels (0).</source>
        <translation>Die Höhe der Vorderseite einer Wand, in Pixeln (0).</translation>
    </message>
    <message>
        <source>How far a wall&apos;s shadow reaches onto the floor (0).</source>
        <translation>Wie weit der Schatten einer Wand auf den Boden reicht (0).</translation>
    </message>
    <message>
        <source>How far a wall&apos;s outline strays from a straight line (0).</source>
        <translation>Wie weit der Umriss einer Wand von der Geraden abweicht (0).</translation>
    </message>
    <message>
        <source>In Their &amp;Place</source>
        <translation>An ihrer &amp;Stelle</translation>
    </message>
    <message>
        <source>As a &amp;Variant</source>
        <translation>Als &amp;Variante</translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation>Teile hinzufügen</translation>
    </message>
    <message>
        <source>Paint %1 in this palette</source>
        <translation>%1 in dieser Palette malen</translation>
    </message>
    <message>
        <source>Added %1. Choose it in the Dungeon workspace, or for a sheet under Tiles &gt; Palette.</source>
        <translation>%1 hinzugefügt. Im Bereich Dungeon wählen, oder für einen Bogen unter Kacheln &gt; Palette.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>A sheet keeps at least one layer.</source>
        <translation>Ein Bogen behält mindestens eine Ebene.</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>Ebene entfernen</translation>
    </message>
    <message>
        <source>There is no layer under this one.</source>
        <translation>Unter dieser Ebene liegt keine weitere.</translation>
    </message>
    <message>
        <source>Merge layer</source>
        <translation>Ebene vereinen</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>True colour</source>
        <translation>Echtfarben</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Replace colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message>
        <source>Ellip&amp;se</source>
        <translation>Ellip&amp;se</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes it a circle.</source>
        <translation>Von Ecke zu Ecke ziehen. Mit Umschalt wird es ein Kreis.</translation>
    </message>
    <message>
        <source>&amp;Replace Colour</source>
        <translation>Farbe e&amp;rsetzen</translation>
    </message>
    <message>
        <source>Select and &amp;Move</source>
        <translation>Auswählen und &amp;verschieben</translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>No rule of this recipe has limits. Add one under Recipe &gt; Rules.</source>
        <translation>Keine Regel dieses Rezepts hat Grenzen. Unter Rezept &gt; Regeln eine hinzufügen.</translation>
    </message>
    <message>
        <source>No attempt was accepted. The Survey tab says what would help.</source>
        <translation>Kein Versuch wurde angenommen. Der Reiter Statistik sagt, was helfen würde.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Festgefahren</translation>
    </message>
    <message>
        <source>Which room finds no place, and which is in its way?</source>
        <translation>Welcher Raum findet keinen Platz, und welcher steht im Weg?</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Auslese</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>What does a player meet on the way to the exit?</source>
        <translation>Was trifft ein Spieler auf dem Weg zum Ausgang?</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Never Used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Which prefabs are in no dungeon, and why?</source>
        <translation>Welche Prefabs sind in keinem Dungeon, und warum?</translation>
    </message>
    <message>
        <source>The survey&apos;s charts.</source>
        <translation>Die Grafiken der Statistik.</translation>
    </message>
    <message>
        <source>No small change to this recipe gave a clear gain. Try larger ones under What If.</source>
        <translation>Keine kleine Änderung an diesem Rezept brachte einen klaren Gewinn. Größere unter „Was wäre, wenn“ versuchen.</translation>
    </message>
    <message>
        <source>%1 accepted, %2</source>
        <translation>%1 angenommen, %2</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Paste rooms</source>
        <translation>Räume einfügen</translation>
    </message>
    <message>
        <source>Duplicate rooms</source>
        <translation>Räume verdoppeln</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Remove room</source>
        <translation>Raum entfernen</translation>
    </message>
    <message>
        <source>Align rooms</source>
        <translation>Räume ausrichten</translation>
    </message>
    <message>
        <source>Space rooms evenly</source>
        <translation>Räume gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Move room</source>
        <translation>Raum verschieben</translation>
    </message>
    <message>
        <source>Type a few words of a command</source>
        <translation>Einige Wörter eines Befehls tippen</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Cellars</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Schrein</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Five rooms and one key: the easiest to change.</source>
        <translation>Fünf Räume und ein Schlüssel: am leichtesten zu ändern.</translation>
    </message>
    <message>
        <source>Sprawl</source>
        <translation>Gewirr</translation>
    </message>
    <message>
        <source>Two hundred rooms, made in a moment.</source>
        <translation>Zweihundert Räume, im Nu erzeugt.</translation>
    </message>
    <message>
        <source>%1 (Mortar&apos;s)</source>
        <translation>%1 (von Mortar)</translation>
    </message>
    <message>
        <source>Apply suggestion</source>
        <translation>Vorschlag anwenden</translation>
    </message>
    <message>
        <source>Apply cure</source>
        <translation>Abhilfe anwenden</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>A project keeps at least one sheet.</source>
        <translation>Ein Projekt behält mindestens einen Bogen.</translation>
    </message>
    <message>
        <source>Locate Rooms</source>
        <translation>Räume suchen</translation>
    </message>
    <message>
        <source>Locate rooms</source>
        <translation>Räume suchen</translation>
    </message>
    <message>
        <source>LDtk projects, and Tiled maps and worlds</source>
        <translation>LDtk-Projekte, und Karten und Welten aus Tiled</translation>
    </message>
    <message>
        <source>Locate...</source>
        <translation>Suchen...</translation>
    </message>
    <message>
        <source>Say where these rooms are now. Their settings are kept.</source>
        <translation>Angeben, wo diese Räume jetzt liegen. Ihre Einstellungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>No room could be read. The Source tab says why.</source>
        <translation>Kein Raum war lesbar. Der Reiter Quelle sagt, warum.</translation>
    </message>
    <message>
        <source>Nothing fits here. Drag the room to one of its dashed places first.</source>
        <translation>Hier passt nichts. Den Raum zuerst an eine seiner gestrichelten Stellen ziehen.</translation>
    </message>
    <message>
        <source>%1. Rooms: up to %2. Links: %3. Rules: %4. Warnings: %5.</source>
        <translation>%1. Räume: bis zu %2. Verbindungen: %3. Regeln: %4. Warnungen: %5.</translation>
    </message>
    <message>
        <source>The sheet&apos;s own Tiled tileset (*.tsj)</source>
        <translation>Das eigene Tiled-Tileset des Bogens (*.tsj)</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>On entering its room</source>
        <translation>Beim Betreten seines Raums</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Changes go to all %1 selected prefabs.</source>
        <translation>Änderungen gelten für alle %1 ausgewählten Prefabs.</translation>
    </message>
    <message>
        <source>several</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>These rooms look side-on. They need a jump of about %1 tiles up and %2 across; set your game&apos;s own under &quot;movement&quot;.</source>
        <translation>Diese Räume sehen nach Seitenansicht aus. Sie brauchen einen Sprung von etwa %1 Kacheln Höhe und %2 Weite; tragen Sie den Ihres Spiels unter &quot;movement&quot; ein.</translation>
    </message>
    <message>
        <source>No attempt failed on its tiles.</source>
        <translation>Kein Versuch scheiterte an seinen Kacheln.</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>In which prefabs do players get stuck?</source>
        <translation>In welchen Prefabs sitzen Spieler fest?</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Hürde</translation>
    </message>
    <message>
        <source>no gate</source>
        <translation>keine Hürde</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>New Ability</source>
        <translation>Neue Fähigkeit</translation>
    </message>
    <message>
        <source>Player with</source>
        <translation>Spieler mit</translation>
    </message>
    <message>
        <source>no ability</source>
        <translation>keine Fähigkeit</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>The highest ledge that a jump clears, in tiles.</source>
        <translation>Der höchste Absatz, den ein Sprung schafft, in Kacheln.</translation>
    </message>
    <message>
        <source>Jump length</source>
        <translation>Sprungweite</translation>
    </message>
    <message>
        <source>The widest gap that a jump clears, in tiles.</source>
        <translation>Die breiteste Lücke, die ein Sprung schafft, in Kacheln.</translation>
    </message>
    <message>
        <source>The player&apos;s width and height, in tiles.</source>
        <translation>Breite und Höhe des Spielers, in Kacheln.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>To a player who cannot swim, water is a hazard.</source>
        <translation>Für einen Nichtschwimmer ist Wasser eine Gefahr.</translation>
    </message>
    <message>
        <source>Can swim</source>
        <translation>Kann schwimmen</translation>
    </message>
    <message>
        <source>No dungeon can be made: %1</source>
        <translation>Kein Dungeon ist möglich: %1</translation>
    </message>
    <message>
        <source>%1 of attempts are accepted. They use %2 of the %3 prefabs.</source>
        <translation>%1 der Versuche werden angenommen. Sie nutzen %2 der %3 Prefabs.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>from above</source>
        <translation>von oben</translation>
    </message>
    <message>
        <source>from the side</source>
        <translation>von der Seite</translation>
    </message>
    <message>
        <source>Declared way</source>
        <translation>Erklärter Weg</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The tile where it starts.</source>
        <translation>Die Kachel, an der er beginnt.</translation>
    </message>
    <message>
        <source>The tile where it ends.</source>
        <translation>Die Kachel, an der er endet.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Er ist</translation>
    </message>
    <message>
        <source>two-way</source>
        <translation>beidseitig</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>verboten</translation>
    </message>
    <message>
        <source>Declare a Way</source>
        <translation>Weg erklären</translation>
    </message>
    <message>
        <source>Remove Way</source>
        <translation>Weg entfernen</translation>
    </message>
    <message>
        <source>Remove way</source>
        <translation>Weg entfernen</translation>
    </message>
    <message>
        <source>%1, %2 to %3, %4</source>
        <translation>%1, %2 nach %3, %4</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>The room on which the moves are shown.</source>
        <translation>Der Raum, auf dem die Züge gezeigt werden.</translation>
    </message>
    <message>
        <source>Accepted: %1 of the first %2 attempts.</source>
        <translation>Angenommen: %1 der ersten %2 Versuche.</translation>
    </message>
    <message>
        <source>Make the seed from any text, such as a date and a level.</source>
        <translation>Den Seed aus einem beliebigen Text bilden, etwa aus Datum und Level.</translation>
    </message>
    <message>
        <source>Give one of the recipe&apos;s parameters a value. May be repeated.</source>
        <translation>Einem Parameter des Rezepts einen Wert geben. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>%1. Parts: %2. Branches: %3. Rules: %4. Warnings: %5.</source>
        <translation>%1. Teile: %2. Zweige: %3. Regeln: %4. Warnungen: %5.</translation>
    </message>
    <message>
        <source>Write the recipe to a .json file instead of printing it.</source>
        <translation>Das Rezept in eine .json-Datei schreiben, statt es auszugeben.</translation>
    </message>
    <message>
        <source>Also survey each value of this parameter.</source>
        <translation>Auch jeden Wert dieses Parameters auswerten.</translation>
    </message>
    <message>
        <source>How many attempts to count (%1, or fewer with prefabs or parts).</source>
        <translation>Wie viele Versuche gezählt werden (%1, mit Prefabs oder Teilen weniger).</translation>
    </message>
    <message>
        <source>No attempt was cornered.</source>
        <translation>Kein Versuch ist festgefahren.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Add Number</source>
        <translation>Neue Zahl</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Add Choice</source>
        <translation>Neue Auswahl</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>kalt</translation>
    </message>
    <message>
        <source>hot</source>
        <translation>heiß</translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation>Parameter entfernen</translation>
    </message>
    <message>
        <source>Remove parameter</source>
        <translation>Parameter entfernen</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>New Choice</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Growth of Seed %1</source>
        <translation>Wachstum von Seed %1</translation>
    </message>
    <message>
        <source>The graph so far, with its newest rooms marked.</source>
        <translation>Der bisherige Graph; die neuesten Räume sind markiert.</translation>
    </message>
    <message>
        <source>The step of the growth.</source>
        <translation>Der Schritt des Wachstums.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Schritt %1 von %2. %3</translation>
    </message>
    <message>
        <source>Make It the Recipe</source>
        <translation>Als Rezept übernehmen</translation>
    </message>
    <message>
        <source>One step back.</source>
        <translation>Einen Schritt zurück.</translation>
    </message>
    <message>
        <source>One step on.</source>
        <translation>Einen Schritt weiter.</translation>
    </message>
    <message>
        <source>Take the grown graph</source>
        <translation>Gewachsenen Graphen übernehmen</translation>
    </message>
    <message>
        <source>Grown graphs</source>
        <translation>Gewachsene Graphen</translation>
    </message>
    <message>
        <source>Make a Part</source>
        <translation>Teil bilden</translation>
    </message>
    <message>
        <source>Make a part</source>
        <translation>Teil bilden</translation>
    </message>
    <message>
        <source>Make a Row of Parts</source>
        <translation>Reihe von Teilen bilden</translation>
    </message>
    <message>
        <source>Click the parts that the row may have.</source>
        <translation>Die Teile anklicken, die in der Reihe vorkommen dürfen.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Make a row of parts</source>
        <translation>Reihe von Teilen bilden</translation>
    </message>
    <message>
        <source>no parts</source>
        <translation>keine Teile</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>One room on the way.</source>
        <translation>Ein Raum auf dem Weg.</translation>
    </message>
    <message>
        <source>One room with a reward, for a branch.</source>
        <translation>Ein Raum mit einer Belohnung, für einen Zweig.</translation>
    </message>
    <message>
        <source>A large room with side rooms.</source>
        <translation>Ein großer Raum mit Nebenräumen.</translation>
    </message>
    <message>
        <source>The way forks, and both ways lead on.</source>
        <translation>Der Weg gabelt sich, und beide Wege führen weiter.</translation>
    </message>
    <message>
        <source>Each of two ways has a key, and the door ahead takes both.</source>
        <translation>Auf jedem von zwei Wegen liegt ein Schlüssel, und die nächste Tür braucht beide.</translation>
    </message>
    <message>
        <source>A locked door, and a loop that leads to its key and back.</source>
        <translation>Eine verschlossene Tür und eine Schleife, die zu ihrem Schlüssel und zurück führt.</translation>
    </message>
    <message>
        <source>A long way, and a short one behind a secret door.</source>
        <translation>Ein langer Weg und ein kurzer hinter einer Geheimtür.</translation>
    </message>
    <message>
        <source>A short way through spikes, and a long safe one.</source>
        <translation>Ein kurzer Weg durch Stacheln und ein langer sicherer.</translation>
    </message>
    <message>
        <source>The door shuts behind the player, who must fight through.</source>
        <translation>Die Tür schließt sich hinter dem Spieler, der sich durchkämpfen muss.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Own keys</source>
        <translation>Eigene Schlüssel</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>Teil entfernen</translation>
    </message>
    <message>
        <source>Remove part</source>
        <translation>Teil entfernen</translation>
    </message>
    <message>
        <source>Rename part</source>
        <translation>Teil umbenennen</translation>
    </message>
    <message>
        <source>Add Branch</source>
        <translation>Neuer Zweig</translation>
    </message>
    <message>
        <source>Add branch</source>
        <translation>Zweig hinzufügen</translation>
    </message>
    <message>
        <source>Remove branch</source>
        <translation>Zweig entfernen</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Rejoins</source>
        <translation>Rückweg</translation>
    </message>
    <message>
        <source>Back to the Recipe</source>
        <translation>Zurück zum Rezept</translation>
    </message>
    <message>
        <source>Close the part.</source>
        <translation>Das Teil schließen.</translation>
    </message>
    <message>
        <source>This is the part %1. Its first room is the way in, and its last the way out.</source>
        <translation>Dies ist das Teil %1. Sein erster Raum ist der Eingang, sein letzter der Ausgang.</translation>
    </message>
    <message>
        <source>This is the built-in part %1. Using or changing it copies it into the recipe.</source>
        <translation>Dies ist das eingebaute Teil %1. Wird es verwendet oder geändert, erhält das Rezept eine Kopie.</translation>
    </message>
    <message>
        <source>Delve</source>
        <translation>Abstieg</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Gezeigt</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>Frühestens</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Spätestens</translation>
    </message>
    <message>
        <source>The floor that is shown. The one below it shows faintly.</source>
        <translation>Die gezeigte Etage. Die darunter scheint blass durch.</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>Alle Etagen</translation>
    </message>
    <message>
        <source>Where links would have to cross, lead one through the floor below, and write that recipe to a .json file.</source>
        <translation>Wo Verbindungen sich kreuzen müssten, eine durch die Etage darunter führen und dieses Rezept in eine .json-Datei schreiben.</translation>
    </message>
    <message>
        <source>It has %1 floors, from %2 to %3.</source>
        <translation>Er hat %1 Etagen, von %2 bis %3.</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>Neuer Raum</translation>
    </message>
    <message>
        <source>Stairs Up</source>
        <translation>Treppe auf</translation>
    </message>
    <message>
        <source>Stairs Down</source>
        <translation>Treppe ab</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>Ver&amp;binden</translation>
    </message>
    <message>
        <source>Take the selected objects, doors, stairs and rooms out of the dungeon.</source>
        <translation>Die ausgewählten Objekte, Türen, Treppen und Räume aus dem Dungeon entfernen.</translation>
    </message>
    <message>
        <source>Add an Underpass</source>
        <translation>Unterführung hinzufügen</translation>
    </message>
    <message>
        <source>Add underpass</source>
        <translation>Unterführung hinzufügen</translation>
    </message>
    <message>
        <source>The floor&apos;s name, in the window and in exports.</source>
        <translation>Der Name der Etage, im Fenster und in Exporten.</translation>
    </message>
    <message>
        <source>Its palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>Its tile sets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>Its fillers</source>
        <translation>Füllräume</translation>
    </message>
    <message>
        <source>The prefabs that this floor&apos;s corridors are made of.</source>
        <translation>Die Prefabs, aus denen die Gänge dieser Etage bestehen.</translation>
    </message>
    <message>
        <source>Last door</source>
        <translation>Letzte Tür</translation>
    </message>
    <message>
        <source>In a wall</source>
        <translation>In einer Wand</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>Undercroft</source>
        <translation>Gewölbe</translation>
    </message>
    <message>
        <source>Floor</source>
        <comment>of a building</comment>
        <translation>Etage</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>Move stairs</source>
        <translation>Treppe verschieben</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>box</source>
        <comment>shape</comment>
        <translation>eckig</translation>
    </message>
    <message>
        <source>round</source>
        <translation>rund</translation>
    </message>
    <message>
        <source>cross</source>
        <comment>shape</comment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>chasm</source>
        <translation>Abgrund</translation>
    </message>
    <message>
        <source>cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>(generated)</source>
        <translation>(erzeugt)</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>As in Settings</source>
        <translation>Wie in den Einstellungen</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Verlegt</translation>
    </message>
    <message>
        <source>Of pieces</source>
        <translation>Aus Stücken</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Open doors</source>
        <translation>Offene Türen</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Verschlossene Türen</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>%1 tiles from %2</source>
        <translation>%1 Kacheln ab %2</translation>
    </message>
    <message>
        <source>the layer %1</source>
        <translation>die Ebene %1</translation>
    </message>
    <message>
        <source>an object %1</source>
        <translation>ein Objekt %1</translation>
    </message>
    <message>
        <source>Click a tile, or drag over the tiles of a door.</source>
        <translation>Klicken Sie auf eine Kachel, oder ziehen Sie über die Kacheln einer Tür.</translation>
    </message>
    <message>
        <source>Pick art</source>
        <translation>Grafik wählen</translation>
    </message>
    <message>
        <source>Shown by</source>
        <translation>Gezeigt durch</translation>
    </message>
    <message>
        <source>Art for</source>
        <translation>Grafik für</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>The kind of socket that this art is for.</source>
        <translation>Die Art von Anschluss, für die diese Grafik gilt.</translation>
    </message>
    <message>
        <source>Mortar&apos;s picture</source>
        <translation>Mortars Bild</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>The tileset that is shown.</source>
        <translation>Der gezeigte Kachelsatz.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>The id of the tile at the top left.</source>
        <translation>Die ID der Kachel oben links.</translation>
    </message>
    <message>
        <source>All art that has been picked for this source.</source>
        <translation>Alle Grafik, die für diese Quelle gewählt wurde.</translation>
    </message>
    <message>
        <source>Nothing is picked yet, so doors stay as they were drawn.</source>
        <translation>Noch ist nichts gewählt, also bleiben die Türen, wie sie gezeichnet wurden.</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>Layout: %1 (%2).</source>
        <translation>Anordnung: %1 (%2).</translation>
    </message>
    <message>
        <source>PNG, GIF: enlarge each pixel this many times (1).</source>
        <translation>PNG, GIF: jedes Pixel so oft vergrößern (1).</translation>
    </message>
    <message>
        <source>PNG, GIF: draw names, doors, locks and the exit path on top.</source>
        <translation>PNG, GIF: Namen, Türen, Schlösser und den Weg zum Ausgang darüber zeichnen.</translation>
    </message>
    <message>
        <source>Use Them &amp;Anyway</source>
        <translation>&amp;Trotzdem verwenden</translation>
    </message>
    <message>
        <source>Use That &amp;Layout</source>
        <translation>Diese &amp;Anordnung verwenden</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>L&amp;asso</source>
        <translation>L&amp;asso</translation>
    </message>
    <message>
        <source>The seed, from 0 to 4294967295. Without it, a random one is used and printed.</source>
        <translation>Der Seed, von 0 bis 4294967295. Ohne ihn wird ein zufälliger verwendet und ausgegeben.</translation>
    </message>
    <message>
        <source>How many threads to use (one for each core). This does not change the result.</source>
        <translation>Wie viele Threads verwendet werden (einer je Kern). Das Ergebnis ändert sich dadurch nicht.</translation>
    </message>
    <message>
        <source>A palette file, the name of one of the project&apos;s palettes, or %1.</source>
        <translation>Eine Palettendatei, der Name einer Palette des Projekts oder %1.</translation>
    </message>
    <message>
        <source>A .tsx, .tsj or .mortar file, the name of one of the project&apos;s sheets, or %1.</source>
        <translation>Eine .tsx-, .tsj- oder .mortar-Datei, der Name eines Bogens des Projekts oder %1.</translation>
    </message>
    <message>
        <source>Which terrain of a Tiled tileset is the walls, if no terrain has &quot;wall&quot; in its name.</source>
        <translation>Welches Terrain eines Tiled-Kachelsatzes die Wände sind, wenn keines „wall“ im Namen hat.</translation>
    </message>
    <message>
        <source>The .png or .tsx file to write. The other of the two is written beside it.</source>
        <translation>Die .png- oder .tsx-Datei, die geschrieben wird. Die andere der beiden kommt daneben.</translation>
    </message>
    <message>
        <source>The colour of each stone&apos;s outline: #rrggbb, #rrggbbaa or a palette index.</source>
        <translation>Die Farbe des Umrisses jedes Steins: #rrggbb, #rrggbbaa oder ein Palettenindex.</translation>
    </message>
    <message>
        <source>The colour inside each stone.</source>
        <translation>Die Farbe im Inneren jedes Steins.</translation>
    </message>
    <message>
        <source>The colour between the stones.</source>
        <translation>Die Farbe zwischen den Steinen.</translation>
    </message>
    <message>
        <source>Shade the stones with the colours from a dark one to a light one, in place of outline and interior.</source>
        <translation>Die Steine mit den Farben von einer dunklen bis zu einer hellen schattieren, anstelle von Umriss und Innerem.</translation>
    </message>
    <message>
        <source>By how many shades one stone may be lighter or darker than another.</source>
        <translation>Um wie viele Stufen ein Stein heller oder dunkler sein darf als ein anderer.</translation>
    </message>
    <message>
        <source>How the stones are arranged: packed freely, or in rows as brick, ashlar or mixed.</source>
        <translation>Wie die Steine angeordnet sind: frei gepackt (packed) oder in Reihen als brick, ashlar oder mixed.</translation>
    </message>
    <message>
        <source>The dark and the light colour of moss. An indexed image uses its nearest colours.</source>
        <translation>Die dunkle und die helle Farbe des Mooses. Ein indiziertes Bild verwendet seine ähnlichsten Farben.</translation>
    </message>
    <message>
        <source>Move and grow the stones afterwards, until the gaps between them are even.</source>
        <translation>Die Steine danach verschieben und vergrößern, bis die Fugen gleichmäßig sind.</translation>
    </message>
    <message>
        <source>Make the 47 tiles of a wall from a few pieces of your own, as a PNG with a Tiled tileset.</source>
        <translation>Die 47 Kacheln einer Wand aus wenigen eigenen Stücken erzeugen, als PNG mit Tiled-Kachelsatz.</translation>
    </message>
    <message>
        <source>The size of a tile, from 8 to 128 pixels.</source>
        <translation>Die Größe einer Kachel, von 8 bis 128 Pixel.</translation>
    </message>
    <message>
        <source>How the pieces are arranged: %1. Without it, this is detected from the image.</source>
        <translation>Wie die Stücke angeordnet sind: %1. Ohne die Angabe wird es am Bild erkannt.</translation>
    </message>
    <message>
        <source>What the tiles are for: wall, bricks, water or carpet (wall).</source>
        <translation>Wofür die Kacheln sind: wall, bricks, water oder carpet (wall).</translation>
    </message>
    <message>
        <source>Write the graph of one attempt as a recipe with fixed rooms and links, to edit by hand.</source>
        <translation>Den Graphen eines Versuchs als Rezept mit festen Räumen und Verbindungen schreiben, zum Bearbeiten von Hand.</translation>
    </message>
    <message>
        <source>What to fill it with: stones, or the one largest circle, square or rounded rectangle (stones).</source>
        <translation>Womit gefüllt wird: stones, oder das eine größte circle, square oder rounded (stones).</translation>
    </message>
    <message>
        <source>Check a stored dungeon against its rules, and say what an edit has broken.</source>
        <translation>Einen gespeicherten Dungeon an seinen Regeln prüfen und sagen, was eine Änderung verletzt hat.</translation>
    </message>
    <message>
        <source>Write a pack, from which a game generates dungeons as it runs.</source>
        <translation>Ein Paket schreiben, aus dem ein Spiel zur Laufzeit Dungeons erzeugt.</translation>
    </message>
    <message>
        <source>Write a sheet for each built-in tile set in each built-in palette. To write only some, repeat --palette or --tileset.</source>
        <translation>Für jeden eingebauten Kachelsatz in jeder eingebauten Palette einen Bogen schreiben. Für nur einige --palette oder --tileset wiederholen.</translation>
    </message>
    <message>
        <source>Keep some rooms of a stored dungeon, and generate the rest again.</source>
        <translation>Einige Räume eines gespeicherten Dungeons behalten und den Rest neu erzeugen.</translation>
    </message>
    <message>
        <source>Generate only this room again, and keep all others. May be repeated.</source>
        <translation>Nur diesen Raum neu erzeugen und alle anderen behalten. Wiederholbar.</translation>
    </message>
    <message>
        <source>Write a recipe that does not check whether tiles can be walked, for a game whose moves Mortar does not know.</source>
        <translation>Ein Rezept schreiben, das die Begehbarkeit der Kacheln nicht prüft, für ein Spiel, dessen Bewegungen Mortar nicht kennt.</translation>
    </message>
    <message>
        <source>Let --target loosen rules, quotas, entrances and the bounding box.</source>
        <translation>--target darf Regeln, Quoten, Eingänge und den Rahmen lockern.</translation>
    </message>
    <message>
        <source>The size of a tile, from 8 to 128 pixels (16, or 24 for a built-in --tileset).</source>
        <translation>Die Größe einer Kachel, von 8 bis 128 Pixel (16, oder 24 für ein eingebautes --tileset).</translation>
    </message>
    <message>
        <source>The kind of stones: %1 (the first). The flags below change it.</source>
        <translation>Die Art der Steine: %1 (die erste). Die folgenden Optionen ändern sie.</translation>
    </message>
    <message>
        <source>A whole set of floors and walls in place of a preset: %1, or a .json file with the settings of an earlier result.</source>
        <translation>Ein ganzer Satz Böden und Wände anstelle einer Vorgabe: %1, oder eine .json-Datei mit den Einstellungen eines früheren Ergebnisses.</translation>
    </message>
    <message>
        <source>How many variants of the 47 wall tiles to make (1).</source>
        <translation>Wie viele Varianten der 47 Wandkacheln erzeugt werden (1).</translation>
    </message>
    <message>
        <source>The height of a wall&apos;s front face in whole tiles, 1 or 2, in place of --face (0).</source>
        <translation>Die Höhe der Wandfront in ganzen Kacheln, 1 oder 2, anstelle von --face (0).</translation>
    </message>
    <message>
        <source>PNG, GIF: write one image for each room.</source>
        <translation>PNG, GIF: für jeden Raum ein Bild schreiben.</translation>
    </message>
    <message>
        <source>Locked rooms stay as they are when others are rerolled.</source>
        <translation>Gesperrte Räume bleiben, wie sie sind, wenn andere neu gewürfelt werden.</translation>
    </message>
    <message>
        <source>Reroll La&amp;yout</source>
        <translation>Neue &amp;Lage</translation>
    </message>
    <message>
        <source>Give the selected rooms new places. A room that keeps its shape keeps its contents too.</source>
        <translation>Den gewählten Räumen neue Stellen geben. Ein Raum, der seine Form behält, behält auch seinen Inhalt.</translation>
    </message>
    <message>
        <source>Reroll &amp;Contents</source>
        <translation>Neuer &amp;Inhalt</translation>
    </message>
    <message>
        <source>Give the selected rooms new furniture and objects, without moving them.</source>
        <translation>Die ausgewählten Räume an ihrem Platz neu einrichten.</translation>
    </message>
    <message>
        <source>Also select all rooms that lie behind the selected ones. A double click does the same.</source>
        <translation>Alles dazunehmen, was hinter den ausgewählten Räumen liegt. Ein Doppelklick tut dasselbe.</translation>
    </message>
    <message>
        <source>Add a room that is joined to this one by a new door.</source>
        <translation>Einen Raum hinzufügen, den eine neue Tür mit diesem verbindet.</translation>
    </message>
    <message>
        <source>Add stairs in this room, and a new room on the floor above.</source>
        <translation>Eine neue Treppe in diesem Raum, zu einem neuen Raum auf der Etage darüber.</translation>
    </message>
    <message>
        <source>Add stairs in this room, and a new room on the floor below.</source>
        <translation>Eine neue Treppe in diesem Raum, zu einem neuen Raum auf der Etage darunter.</translation>
    </message>
    <message>
        <source>Add a door between the two rooms, or stairs if one is a floor higher. If they do not touch, fillers are added between them.</source>
        <translation>Eine Tür zwischen beiden Räumen, oder eine Treppe, wenn einer eine Etage höher liegt. Wo sie sich nicht berühren, führen Füllräume vom einen zum anderen.</translation>
    </message>
    <message>
        <source>Name the object. A key opens the locks that have its name.</source>
        <translation>Das Objekt benennen. Ein Schlüssel öffnet die Schlösser, die seinen Namen haben.</translation>
    </message>
    <message>
        <source>Values of your own for your game. They are exported as Tiled properties, LDtk fields and JSON.</source>
        <translation>Eigene Werte für das Spiel. Sie werden als Tiled-Eigenschaften, LDtk-Felder und JSON exportiert.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Ver&amp;doppeln</translation>
    </message>
    <message>
        <source>Put a copy of each selected object beside it.</source>
        <translation>Neben jedes gewählte Objekt eine Kopie setzen.</translation>
    </message>
    <message>
        <source>Update from Reci&amp;pe</source>
        <translation>Aus Re&amp;zept aktualisieren</translation>
    </message>
    <message>
        <source>Give this pinned dungeon the recipe&apos;s present rules and settings. Its rooms, doors and your edits stay as they are.</source>
        <translation>Diesem angehefteten Dungeon die jetzigen Regeln und Einstellungen des Rezepts geben. Seine Räume, Türen und die eigenen Änderungen bleiben.</translation>
    </message>
    <message>
        <source>Reroll the &amp;Rest</source>
        <translation>Res&amp;t würfeln</translation>
    </message>
    <message>
        <source>Keep the locked rooms, and generate all others again.</source>
        <translation>Die gesperrten Räume behalten und alle anderen neu würfeln.</translation>
    </message>
    <message>
        <source>Finish Lay&amp;out</source>
        <translation>Grundriss f&amp;ertigstellen</translation>
    </message>
    <message>
        <source>Let the planner place the missing rooms around those that are there now.</source>
        <translation>Den Planer das Fehlende um die Räume herum anordnen lassen, wie sie jetzt liegen.</translation>
    </message>
    <message>
        <source>Other rooms that fit here. Click one to swap it in.</source>
        <translation>Andere Räume, die hierher passen. Ein Klick tauscht sie ein.</translation>
    </message>
    <message>
        <source>The prefab of each named room. Click one to see the way from there to the exit.</source>
        <translation>Das Prefab jedes benannten Raums. Ein Klick zeigt den Pfad zum Ausgang von dort.</translation>
    </message>
    <message>
        <source>Each percentage is of all attempts. A dot stands for the fillers of a link.</source>
        <translation>Die Zahlen sind Anteile an allen Versuchen. Ein Punkt steht für die Füllräume einer Verbindung.</translation>
    </message>
    <message>
        <source>Rooms that find no place</source>
        <translation>Räume, die keinen Platz finden</translation>
    </message>
    <message>
        <source>Rooms that are in the way</source>
        <translation>Räume, die im Weg sind</translation>
    </message>
    <message>
        <source>Where attempts are cornered</source>
        <translation>Wo sich die Planung festfährt</translation>
    </message>
    <message>
        <source>What the horizontal axis shows.</source>
        <translation>Was die waagrechte Achse zeigt.</translation>
    </message>
    <message>
        <source>What the vertical axis shows.</source>
        <translation>Was die senkrechte Achse zeigt.</translation>
    </message>
    <message>
        <source>Each mark is a finished layout. Click one to open it.</source>
        <translation>Jede Marke ist ein fertiger Grundriss. Ein Klick öffnet ihn.</translation>
    </message>
    <message>
        <source>How accepted layouts differ from all finished ones</source>
        <translation>Wie sich angenommene Grundrisse von allen fertigen unterscheiden</translation>
    </message>
    <message>
        <source>The prefabs in which a player gets stuck, or cannot reach something.</source>
        <translation>Die Prefabs mit einer Falle oder einer unerreichbaren Stelle.</translation>
    </message>
    <message>
        <source>How often each variant occurs, and how often it is accepted.</source>
        <translation>Wie oft jede Variante vorkommt und wie oft sie angenommen wird.</translation>
    </message>
    <message>
        <source>How often each part is used, and how often attempts with it are accepted.</source>
        <translation>Wie oft jedes Teil verwendet wird und wie oft Versuche damit angenommen werden.</translation>
    </message>
    <message>
        <source>How far are the layouts from each rule&apos;s limit?</source>
        <translation>Wie weit sind die Grundrisse von der Grenze jeder Regel entfernt?</translation>
    </message>
    <message>
        <source>How do the accepted layouts differ from the rest?</source>
        <translation>Worin unterscheiden sich die angenommenen Grundrisse vom Rest?</translation>
    </message>
    <message>
        <source>How often does each variant occur, and get accepted?</source>
        <translation>Wie oft kommt jede Variante vor, und wie oft wird sie angenommen?</translation>
    </message>
    <message>
        <source>How often is each part used, and which makes attempts fail?</source>
        <translation>Wie oft wird jedes Teil verwendet, und welches lässt Versuche scheitern?</translation>
    </message>
    <message>
        <source>The average number of objects in each tenth of the critical path.</source>
        <translation>Die Objekte in jedem Zehntel des kritischen Pfads, im Mittel.</translation>
    </message>
    <message>
        <source>Suggestions appear when the survey has finished.</source>
        <translation>Vorschläge erscheinen, sobald die Statistik fertig ist.</translation>
    </message>
    <message>
        <source>By how many percentage points more attempts are accepted, with the 95% confidence interval.</source>
        <translation>Um wie viele Prozentpunkte mehr Versuche angenommen werden, mit dem 95%-Konfidenzintervall.</translation>
    </message>
    <message>
        <source>Make this change to the recipe. You can undo it.</source>
        <translation>Das Rezept ändern. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>ability|abilities</source>
        <comment>glossary</comment>
        <translation>Fähigkeit|Fähigkeiten</translation>
    </message>
    <message>
        <source>A key that changes how the player moves, such as boots for a higher jump.</source>
        <translation>Ein Schlüssel, der die Bewegung des Spielers ändert, etwa Stiefel für einen höheren Sprung.</translation>
    </message>
    <message>
        <source>attempt|attempts</source>
        <comment>glossary</comment>
        <translation>Versuch|Versuche|Versuchen</translation>
    </message>
    <message>
        <source>One try at laying out a recipe. Mortar makes attempts until one is accepted, and that one is the seed&apos;s dungeon.</source>
        <translation>Ein Anlauf, ein Rezept anzuordnen. Mortar macht Versuche, bis einer angenommen wird; dieser ist der Dungeon des Seeds.</translation>
    </message>
    <message>
        <source>autotile|autotiles</source>
        <comment>glossary</comment>
        <translation>Autotile|Autotiles</translation>
    </message>
    <message>
        <source>The 47 tiles that draw a wall, a pool or a carpet of any shape. Each fits one arrangement of neighbours.</source>
        <translation>Die 47 Kacheln, die eine Wand, ein Becken oder einen Teppich jeder Form zeichnen. Jede passt zu einer Anordnung von Nachbarn.</translation>
    </message>
    <message>
        <source>block</source>
        <comment>glossary</comment>
        <translation>Block|Blöcke</translation>
    </message>
    <message>
        <source>Art that is larger than one tile, such as a tall pillar.</source>
        <translation>Grafik, die größer als eine Kachel ist, etwa eine hohe Säule.</translation>
    </message>
    <message>
        <source>bounding box</source>
        <comment>glossary</comment>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>The width and height that a whole layout must fit in.</source>
        <translation>Die Breite und Höhe, in die ein ganzer Grundriss passen muss.</translation>
    </message>
    <message>
        <source>branch|branches</source>
        <comment>glossary</comment>
        <translation>Zweig|Zweige</translation>
    </message>
    <message>
        <source>A setting that attaches extra parts, such as dead ends, to the side of a grown graph.</source>
        <translation>Eine Einstellung, die weitere Teile, etwa Sackgassen, seitlich an einen gewachsenen Graphen hängt.</translation>
    </message>
    <message>
        <source>cap|caps</source>
        <comment>glossary</comment>
        <translation>Endstück|Endstücke</translation>
    </message>
    <message>
        <source>A prefab with one socket, which closes an unused socket of another room.</source>
        <translation>Ein Prefab mit einem Anschluss, das einen ungenutzten Anschluss eines anderen Raums schließt.</translation>
    </message>
    <message>
        <source>chunk|chunks</source>
        <comment>glossary</comment>
        <translation>Chunk|Chunks</translation>
    </message>
    <message>
        <source>One screen of the grid that Mortar&apos;s own rooms are laid out on: 16x9 tiles, unless the recipe says otherwise.</source>
        <translation>Ein Bildschirm des Rasters, auf dem Mortars eigene Räume liegen: 16x9 Kacheln, wenn das Rezept nichts anderes sagt.</translation>
    </message>
    <message>
        <source>cornered</source>
        <comment>glossary</comment>
        <translation>festgefahren|festgefahrenen</translation>
    </message>
    <message>
        <source>An attempt is cornered if a room finds no free place, so that the layout cannot be finished.</source>
        <translation>Ein Versuch ist festgefahren, wenn ein Raum keine freie Stelle findet und der Grundriss darum nicht fertig wird.</translation>
    </message>
    <message>
        <source>critical path</source>
        <comment>glossary</comment>
        <translation>kritischer Pfad|kritischen Pfad|kritischen Pfads</translation>
    </message>
    <message>
        <source>The shortest way from the start to the exit, with the detours for the keys that it needs.</source>
        <translation>Der kürzeste Weg vom Start zum Ausgang, mit den Umwegen für die nötigen Schlüssel.</translation>
    </message>
    <message>
        <source>curve|curves</source>
        <comment>glossary</comment>
        <translation>Kurve|Kurven</translation>
    </message>
    <message>
        <source>A value of a recipe that changes with a parameter, such as a number of rooms that rises with the depth.</source>
        <translation>Ein Wert eines Rezepts, der sich mit einem Parameter ändert, etwa eine Raumzahl, die mit der Tiefe steigt.</translation>
    </message>
    <message>
        <source>door leaf|leaf</source>
        <comment>glossary</comment>
        <translation>Türblatt</translation>
    </message>
    <message>
        <source>The part of a door that opens, as against its frame.</source>
        <translation>Der Teil einer Tür, der sich öffnet, im Unterschied zum Türrahmen.</translation>
    </message>
    <message>
        <source>event room|event rooms</source>
        <comment>glossary</comment>
        <translation>Ereignisraum|Ereignisräume</translation>
    </message>
    <message>
        <source>A room of a fixed size that has a purpose, such as the shop or the boss&apos;s room.</source>
        <translation>Ein Raum fester Größe, der einen Zweck hat, etwa der Laden oder der Raum des Bosses.</translation>
    </message>
    <message>
        <source>exit tries</source>
        <comment>glossary</comment>
        <translation>Proben/Ausgang|Proben je Ausgang</translation>
    </message>
    <message>
        <source>How many places the planner tries for a room before it gives up.</source>
        <translation>Wie viele Stellen der Planer für einen Raum probiert, bevor er aufgibt.</translation>
    </message>
    <message>
        <source>feature|features</source>
        <comment>glossary</comment>
        <translation>Feature|Features</translation>
    </message>
    <message>
        <source>A pool of water or a stack of coin blocks, which a chunk of a filler gets by chance.</source>
        <translation>Ein Wasserbecken oder ein Stapel Münzblöcke, den ein Chunk eines Füllraums zufällig erhält.</translation>
    </message>
    <message>
        <source>filler template|filler templates</source>
        <comment>glossary</comment>
        <translation>Füllvorlage|Füllvorlagen</translation>
    </message>
    <message>
        <source>A drawing of one chunk of a filler. Recipe files and exports call it a pattern.</source>
        <translation>Eine Zeichnung eines Chunks eines Füllraums. In Rezeptdateien und Exporten heißt sie pattern.</translation>
    </message>
    <message>
        <source>filler|fillers</source>
        <comment>glossary</comment>
        <translation>Füllraum|Füllräume|Füllräumen|Füllraums</translation>
    </message>
    <message>
        <source>A room of random size and furnishing, or a corridor piece, that Mortar puts between the rooms that you name.</source>
        <translation>Ein Raum zufälliger Größe und Einrichtung oder ein Gangstück, das Mortar zwischen die benannten Räume setzt.</translation>
    </message>
    <message>
        <source>gate|gates</source>
        <comment>glossary</comment>
        <translation>Hürde|Hürden</translation>
    </message>
    <message>
        <source>A link that only a player with a certain ability can cross. It has no locked door.</source>
        <translation>Eine Verbindung, die nur ein Spieler mit einer bestimmten Fähigkeit überwindet. Sie hat keine verschlossene Tür.</translation>
    </message>
    <message>
        <source>grown graph|grown graphs</source>
        <comment>glossary</comment>
        <translation>gewachsener Graph|gewachsene Graphen|gewachsenen Graphen</translation>
    </message>
    <message>
        <source>The rooms and links that one attempt builds from a recipe&apos;s parts.</source>
        <translation>Die Räume und Verbindungen, die ein Versuch aus den Teilen eines Rezepts baut.</translation>
    </message>
    <message>
        <source>link|links</source>
        <comment>glossary</comment>
        <translation>Verbindung|Verbindungen</translation>
    </message>
    <message>
        <source>A connection between two rooms of a recipe. It becomes a door, stairs, or a row of fillers.</source>
        <translation>Sie verbindet zwei Räume eines Rezepts und wird zu einer Tür, einer Treppe oder einer Reihe von Füllräumen.</translation>
    </message>
    <message>
        <source>look|looks</source>
        <comment>glossary</comment>
        <translation>Stil|Stile</translation>
    </message>
    <message>
        <source>A tile set together with a palette. It changes how a dungeon is drawn, and never its layout.</source>
        <translation>Ein Kachelsatz zusammen mit einer Palette. Er ändert, wie ein Dungeon gezeichnet wird, nie seinen Grundriss.</translation>
    </message>
    <message>
        <source>pack</source>
        <comment>glossary</comment>
        <translation>Paket</translation>
    </message>
    <message>
        <source>One file from which a game generates a recipe&apos;s dungeons while it runs.</source>
        <translation>Eine Datei, aus der ein Spiel zur Laufzeit die Dungeons eines Rezepts erzeugt.</translation>
    </message>
    <message>
        <source>parameter|parameters</source>
        <comment>glossary</comment>
        <translation>Parameter|Parameters|Parametern</translation>
    </message>
    <message>
        <source>A number or a name that your game chooses for each level, such as the depth.</source>
        <translation>Eine Zahl oder ein Name, den das Spiel für jedes Level wählt, etwa die Tiefe.</translation>
    </message>
    <message>
        <source>part|parts</source>
        <comment>glossary</comment>
        <translation>Teil|Teile</translation>
    </message>
    <message>
        <source>A small graph of rooms, such as a locked door with a loop to its key. Each attempt combines parts anew.</source>
        <translation>Ein kleiner Graph aus Räumen, etwa eine verschlossene Tür mit einer Schleife zu ihrem Schlüssel. Jeder Versuch setzt die Teile neu zusammen.</translation>
    </message>
    <message>
        <source>Pattern Fill</source>
        <comment>glossary</comment>
        <translation>Pattern Fill</translation>
    </message>
    <message>
        <source>The tool that packs a region of an image with stones.</source>
        <translation>Das Werkzeug, das einen Bereich eines Bildes mit Steinen füllt.</translation>
    </message>
    <message>
        <source>pin|pinned</source>
        <comment>glossary</comment>
        <translation>anheften|angeheftet</translation>
    </message>
    <message>
        <source>To keep a dungeon in the project, so that it stays the same when the recipe or the seed changes.</source>
        <translation>Einen Dungeon im Projekt behalten, sodass er gleich bleibt, wenn sich Rezept oder Seed ändern.</translation>
    </message>
    <message>
        <source>planner</source>
        <comment>glossary</comment>
        <translation>Planer</translation>
    </message>
    <message>
        <source>The algorithm that gives each room a place. The restart planner gives up when a room does not fit; the backtrack planner removes rooms and tries again.</source>
        <translation>Das Verfahren, das jedem Raum eine Stelle gibt. restart gibt auf, wenn ein Raum nicht passt; backtrack entfernt Räume und versucht es erneut.</translation>
    </message>
    <message>
        <source>pool</source>
        <comment>glossary</comment>
        <translation>Pool</translation>
    </message>
    <message>
        <source>The prefabs or templates that a room may be picked from.</source>
        <translation>Die Prefabs oder Vorlagen, aus denen ein Raum gewählt werden darf.</translation>
    </message>
    <message>
        <source>prefab|prefabs</source>
        <comment>glossary</comment>
        <translation>Prefab|Prefabs</translation>
    </message>
    <message>
        <source>A room that you have drawn in Tiled or LDtk.</source>
        <translation>Ein Raum, der in Tiled oder LDtk gezeichnet wurde.</translation>
    </message>
    <message>
        <source>probe|probes</source>
        <comment>glossary</comment>
        <translation>Probe|Proben</translation>
    </message>
    <message>
        <source>One place that the planner tries for one room.</source>
        <translation>Eine Stelle, die der Planer für einen Raum probiert.</translation>
    </message>
    <message>
        <source>quota|quotas</source>
        <comment>glossary</comment>
        <translation>Quote|Quoten</translation>
    </message>
    <message>
        <source>A limit on how many rooms of a dungeon come from one pool.</source>
        <translation>Eine Grenze dafür, wie viele Räume eines Dungeons aus einem Pool stammen.</translation>
    </message>
    <message>
        <source>ramp|ramps</source>
        <comment>glossary</comment>
        <translation>Farbrampe|Farbrampen</translation>
    </message>
    <message>
        <source>The shades of one material in a palette, from dark to light.</source>
        <translation>Die Töne eines Materials in einer Palette, von dunkel bis hell.</translation>
    </message>
    <message>
        <source>recipe</source>
        <comment>glossary</comment>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>The description of a kind of dungeon: its rooms, links, keys, rules and settings.</source>
        <translation>Die Beschreibung einer Art von Dungeon: Räume, Verbindungen, Schlüssel, Regeln und Einstellungen.</translation>
    </message>
    <message>
        <source>role|roles</source>
        <comment>glossary</comment>
        <translation>Rolle|Rollen</translation>
    </message>
    <message>
        <source>What a tile is used for in a dungeon, such as floor, wall or water.</source>
        <translation>Wofür eine Kachel im Dungeon dient, etwa als Boden, Wand oder Wasser.</translation>
    </message>
    <message>
        <source>rule|rules</source>
        <comment>glossary</comment>
        <translation>Regel|Regeln</translation>
    </message>
    <message>
        <source>A condition that every layout must meet, such as a longest width. An attempt that breaks one is rejected.</source>
        <translation>Eine Bedingung, die jeder Grundriss erfüllen muss, etwa eine größte Breite. Ein Versuch, der eine verletzt, wird verworfen.</translation>
    </message>
    <message>
        <source>seed|seeds</source>
        <comment>glossary</comment>
        <translation>Seed|Seeds</translation>
    </message>
    <message>
        <source>The number that all random choices follow from. The same recipe and seed always give the same dungeon.</source>
        <translation>Die Zahl, aus der alle Zufallsentscheidungen folgen. Gleiches Rezept und gleicher Seed ergeben immer denselben Dungeon.</translation>
    </message>
    <message>
        <source>sheet|sheets</source>
        <comment>glossary</comment>
        <translation>Bogen|Bögen</translation>
    </message>
    <message>
        <source>An image that is cut into tiles.</source>
        <translation>Ein Bild, das in Kacheln geschnitten ist.</translation>
    </message>
    <message>
        <source>shortcut</source>
        <comment>glossary</comment>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>A door that opens from one side only, and can then be used in both directions.</source>
        <translation>Eine Tür, die sich nur von einer Seite öffnet und danach in beide Richtungen nutzbar ist.</translation>
    </message>
    <message>
        <source>shuffle bag|shuffle bags</source>
        <comment>glossary</comment>
        <translation>Mischbeutel</translation>
    </message>
    <message>
        <source>A list that is dealt in random order, and refilled only when it is empty. So nothing repeats too soon.</source>
        <translation>Eine Liste, die in zufälliger Reihenfolge ausgeteilt und erst nachgefüllt wird, wenn sie leer ist. So wiederholt sich nichts zu früh.</translation>
    </message>
    <message>
        <source>socket|sockets</source>
        <comment>glossary</comment>
        <translation>Anschluss|Anschlüsse|Anschlüssen</translation>
    </message>
    <message>
        <source>A run of tiles at a prefab&apos;s edge where a door may be.</source>
        <translation>Eine Kachelreihe am Rand eines Prefabs, an der eine Tür sein darf.</translation>
    </message>
    <message>
        <source>soft lock|soft locks</source>
        <comment>glossary</comment>
        <translation>Softlock|Softlocks</translation>
    </message>
    <message>
        <source>A state in which a player can no longer reach the exit, for example after using the last key on the wrong door.</source>
        <translation>Ein Zustand, in dem ein Spieler den Ausgang nicht mehr erreicht, etwa nachdem er den letzten Schlüssel an der falschen Tür verbraucht hat.</translation>
    </message>
    <message>
        <source>source|sources</source>
        <comment>glossary</comment>
        <translation>Quelle|Quellen</translation>
    </message>
    <message>
        <source>An LDtk project, or a set of Tiled maps, that prefabs are read from.</source>
        <translation>Ein LDtk-Projekt oder eine Menge von Tiled-Karten, aus denen Prefabs gelesen werden.</translation>
    </message>
    <message>
        <source>spawn table|spawn tables</source>
        <comment>glossary</comment>
        <translation>Spawn-Tabelle|Spawn-Tabellen</translation>
    </message>
    <message>
        <source>A weighted list of enemies or items. Mortar picks from it for each spot that is marked in a room.</source>
        <translation>Eine gewichtete Liste von Gegnern oder Gegenständen. Mortar wählt daraus für jeden markierten Platz eines Raums.</translation>
    </message>
    <message>
        <source>stonework</source>
        <comment>glossary</comment>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Floor and wall tiles that Mortar draws for you with Pattern Fill.</source>
        <translation>Boden- und Wandkacheln, die Mortar mit Pattern Fill zeichnet.</translation>
    </message>
    <message>
        <source>survey</source>
        <comment>glossary</comment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>A count of how many attempts are accepted, and why the others are rejected.</source>
        <translation>Eine Zählung, wie viele Versuche angenommen und warum die anderen verworfen werden.</translation>
    </message>
    <message>
        <source>template|templates</source>
        <comment>glossary</comment>
        <translation>Vorlage|Vorlagen</translation>
    </message>
    <message>
        <source>A drawing of an event room that is painted in Mortar, with its walls, furniture and objects.</source>
        <translation>Eine in Mortar gemalte Zeichnung eines Ereignisraums, mit Wänden, Einrichtung und Objekten.</translation>
    </message>
    <message>
        <source>variant|variants</source>
        <comment>glossary</comment>
        <translation>Variante|Varianten</translation>
    </message>
    <message>
        <source>verdict</source>
        <comment>glossary</comment>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Whether an attempt is accepted and, if not, the reason.</source>
        <translation>Ob ein Versuch angenommen wird, und wenn nicht, der Grund.</translation>
    </message>
    <message>
        <source>wall face</source>
        <comment>glossary</comment>
        <translation>Wandfront</translation>
    </message>
    <message>
        <source>The front of a wall, which a top-down game shows below the wall&apos;s top.</source>
        <translation>Die Vorderseite einer Wand, die ein Spiel mit Draufsicht unter ihrer Oberseite zeigt.</translation>
    </message>
    <message>
        <source>This sheet already has tiles for &quot;%1&quot;. Use the pieces in their place, or as a variant? No pixels are lost.</source>
        <translation>Dieser Bogen hat schon Kacheln für „%1“. Die Stücke an ihrer Stelle verwenden oder als Variante? Es gehen keine Pixel verloren.</translation>
    </message>
    <message>
        <source>The sheet&apos;s colours are replaced by these.</source>
        <translation>Der Bogen erhält alle diese Farben anstelle seiner eigenen.</translation>
    </message>
    <message>
        <source>Rows of stones in half of the face</source>
        <translation>Steinreihen je halber Front</translation>
    </message>
    <message>
        <source>No terrain has &quot;wall&quot; in its name. Which one is the walls?</source>
        <translation>Kein Terrain hat „wall“ im Namen. Welches sind die Wände?</translation>
    </message>
    <message>
        <source>Drag to draw. Shift draws a line, Alt picks a colour, and the right button paints with the second pen.</source>
        <translation>Zum Zeichnen ziehen. Umschalt zieht eine Linie, Alt nimmt eine Farbe auf, und die rechte Taste hat den zweiten Stift.</translation>
    </message>
    <message>
        <source>Click a colour to replace it with the pen&apos;s, in the whole sheet or in the selection.</source>
        <translation>Eine Farbe anklicken, um allen ihren Pixeln die des Stifts zu geben, oder allen ausgewählten.</translation>
    </message>
    <message>
        <source>Click a pixel to take its colour for the pen.</source>
        <translation>Klicken, um dem Stift die Farbe eines Pixels zu geben.</translation>
    </message>
    <message>
        <source>Draw round the pixels that you want to select. Then drag the selection to move them.</source>
        <translation>Umfahren Sie, was ausgewählt werden soll, und ziehen Sie es zum Verschieben.</translation>
    </message>
    <message>
        <source>Click to select a region of one colour. Hold Shift to add to the selection.</source>
        <translation>Klicken, um einen einfarbigen Bereich auszuwählen, mit Umschalt weitere.</translation>
    </message>
    <message>
        <source>Point at a region or a selection to preview its stones, and click to keep them.</source>
        <translation>Auf einen Bereich oder eine Auswahl zeigen, um seine Steine zu sehen, und klicken, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Click a region to draw the largest circle that fits in it.</source>
        <translation>Einen Bereich anklicken, um den größten passenden Kreis zu setzen.</translation>
    </message>
    <message>
        <source>Click a region to draw the largest square that fits in it.</source>
        <translation>Einen Bereich anklicken, um das größte passende Quadrat zu setzen.</translation>
    </message>
    <message>
        <source>Click a region to draw the largest rounded rectangle that fits in it.</source>
        <translation>Einen Bereich anklicken, um das größte passende abgerundete Rechteck zu zeichnen.</translation>
    </message>
    <message>
        <source>The shortest and the longest that a routed corridor may be, in tiles from door to door.</source>
        <translation>Die kleinste und größte Länge eines verlegten Gangs in Kacheln, von Tür zu Tür.</translation>
    </message>
    <message>
        <source>The width of a routed corridor between its walls, in tiles.</source>
        <translation>Die Breite eines verlegten Gangs zwischen seinen Wänden, in Kacheln.</translation>
    </message>
    <message>
        <source>same as the sockets</source>
        <translation>wie die Anschlüsse</translation>
    </message>
    <message>
        <source>Errors and warnings about the recipe. Click one to go to the room, link or rule that it is about.</source>
        <translation>Fehler und Warnungen zum Rezept. Ein Klick führt zum betroffenen Raum, zur Verbindung oder Regel.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Fix the errors to go on</source>
        <translation>Zuerst die Fehler beheben</translation>
    </message>
    <message>
        <source>Lead the link that would cross others down one floor, through two new rooms, and up again.</source>
        <translation>Die Verbindung, die andere kreuzen müsste, eine Etage hinab, durch zwei neue Räume und wieder hinauf führen.</translation>
    </message>
    <message>
        <source>The settings below apply to this floor. The start is on floor 0.</source>
        <translation>Die Einstellungen darunter gelten für diese Etage. Der Start liegt auf Etage 0.</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>The width and the height that this floor must fit in. It replaces the recipe&apos;s bounding box.</source>
        <translation>Die Breite und die Höhe, in die diese Etage passen muss, anstelle des Rahmens des Rezepts.</translation>
    </message>
    <message>
        <source>same as the recipe</source>
        <translation>wie das Rezept</translation>
    </message>
    <message>
        <source>Each seed picks one of these.</source>
        <translation>Jeder Seed wählt einen dieser Einträge.</translation>
    </message>
    <message>
        <source>The room&apos;s name, as messages and exports show it.</source>
        <translation>Der Name des Raums, in Urteilen und Exporten.</translation>
    </message>
    <message>
        <source>Mortar picks this room from the prefabs that have any of these tags.</source>
        <translation>Mortar wählt diesen Raum aus den Prefabs, die eines dieser Tags haben.</translation>
    </message>
    <message>
        <source>A filler gets a random size and furnishing. An event room has a fixed size, and may have a template.</source>
        <translation>Ein Füllraum erhält Größe und Einrichtung zufällig. Ein Ereignisraum hat eine feste Größe und kann eine Vorlage haben.</translation>
    </message>
    <message>
        <source>The drawing that gives the room its walls, furniture and objects. It is stretched to the room&apos;s size.</source>
        <translation>Die Zeichnung, die dem Raum Wände, Einrichtung und Objekte gibt. Sie wird auf seine Größe gestreckt.</translation>
    </message>
    <message>
        <source>Each attempt picks one of these templates.</source>
        <translation>Jeder Versuch nimmt eine dieser Vorlagen.</translation>
    </message>
    <message>
        <source>(only the one above)</source>
        <translation>(nur die obige)</translation>
    </message>
    <message>
        <source>Mortar generates the room in one of these shapes. Its template then gives only the objects.</source>
        <translation>Mortar erzeugt den Raum in einer dieser Formen. Seine Vorlage liefert dann nur die Objekte.</translation>
    </message>
    <message>
        <source>The keys that lie in this room.</source>
        <translation>Die Schlüssel, die in diesem Raum liegen.</translation>
    </message>
    <message>
        <source>The sides on which the door into this room may be.</source>
        <translation>Die Seiten, an denen die Tür in diesen Raum liegen darf.</translation>
    </message>
    <message>
        <source>Open the room&apos;s template for painting. If it has none, it gets a new one.</source>
        <translation>Die Vorlage des Raums zum Bemalen öffnen. Hat er keine, erhält er eine neue.</translation>
    </message>
    <message>
        <source>The chance that a dungeon has this room. If it is left out, so are its links and the rooms that only it leads to. Within a group, the chance is a weight.</source>
        <translation>Die Chance, dass ein Dungeon diesen Raum hat. Entfällt er, entfallen auch seine Verbindungen und die Räume, zu denen nur er führt. In einer Gruppe ist die Chance ein Gewicht.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Each dungeon has exactly one of the rooms in a group.</source>
        <translation>Von den Räumen einer Gruppe hat jeder Dungeon einen.</translation>
    </message>
    <message>
        <source>Words of your own for this room. Spawn tables, count rules and your game can refer to them.</source>
        <translation>Eigene Wörter für diesen Raum. Spawn-Tabellen, Zählregeln und das Spiel können sich darauf beziehen.</translation>
    </message>
    <message>
        <source>The keys that a player needs for the link&apos;s last door. All of them are needed, from either side.</source>
        <translation>Die Schlüssel, die ein Spieler für die letzte Tür der Verbindung braucht. Alle sind nötig, von beiden Seiten.</translation>
    </message>
    <message>
        <source>The ability that a player needs to cross this link, such as a higher jump. No door is locked.</source>
        <translation>Die Fähigkeit, die ein Spieler für diese Verbindung braucht, etwa ein höherer Sprung. Keine Tür ist verschlossen.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>In which directions the link can be used. A shortcut is one-way until it has been passed once.</source>
        <translation>In welche Richtungen die Verbindung nutzbar ist. Eine Abkürzung ist eine Einbahntür, bis sie einmal passiert wurde.</translation>
    </message>
    <message>
        <source>A word for your game to know this door by. The labels secret and closed also change how the door is drawn.</source>
        <translation>Ein Wort, an dem das Spiel diese Tür erkennt. Die Beschriftungen secret und closed ändern auch, wie die Tür gezeichnet wird.</translation>
    </message>
    <message>
        <source>The room that the link starts in.</source>
        <translation>Der Raum, in dem die Verbindung beginnt.</translation>
    </message>
    <message>
        <source>The room that the link leads to.</source>
        <translation>Der Raum, zu dem die Verbindung führt.</translation>
    </message>
    <message>
        <source>Swap the two ends of the link.</source>
        <translation>Die Richtung der Verbindung umkehren.</translation>
    </message>
    <message>
        <source>Several rooms are selected. You can drag, copy, align or delete them, or make them a part. Select only one to change it here.</source>
        <translation>Mehrere Räume sind gewählt. Sie lassen sich ziehen, kopieren, ausrichten, löschen oder zu einem Teil machen. Ein einzelner lässt sich hier ändern.</translation>
    </message>
    <message>
        <source>Add a parameter that is a whole number, such as the depth of a level.</source>
        <translation>Ein Parameter, der eine ganze Zahl ist, etwa eine Tiefe.</translation>
    </message>
    <message>
        <source>Add a parameter that is one of several names, such as a zone.</source>
        <translation>Ein Parameter, der einer von einigen Namen ist, etwa eine Zone.</translation>
    </message>
    <message>
        <source>Each number that changes with this parameter keeps its present value.</source>
        <translation>Jede Zahl, die ihm folgt, behält ihren jetzigen Wert.</translation>
    </message>
    <message>
        <source>Each number of the recipe now has a curve button beside it. Click that to make the number change with a parameter.</source>
        <translation>Neben jeder Zahl des Rezepts steht nun eine Kurve. Ein Klick darauf lässt sie einem Parameter folgen.</translation>
    </message>
    <message>
        <source>The settings below apply to this parameter. One level is shown for each of its values.</source>
        <translation>Die Einstellungen darunter gelten für diesen Parameter. Für jeden seiner Werte wird ein Level gezeigt.</translation>
    </message>
    <message>
        <source>The parameter&apos;s name. If you change it, the curves that use it are updated.</source>
        <translation>Der Name des Parameters. Wird er geändert, werden die Kurven angepasst, die ihn verwenden.</translation>
    </message>
    <message>
        <source>The value that the window uses now. It is not saved.</source>
        <translation>Der Wert, den das Fenster zeigt. Er wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The value that is used unless your game or --with gives another.</source>
        <translation>Der Wert, der gilt, wenn --with keinen anderen nennt.</translation>
    </message>
    <message>
        <source>Its lowest and its highest value.</source>
        <translation>Sein kleinster und sein größter Wert.</translation>
    </message>
    <message>
        <source>The names that this parameter can have as its value.</source>
        <translation>Die Namen, die dieser Parameter als Wert haben kann.</translation>
    </message>
    <message>
        <source>Replace the recipe with this graph, without parts or parameters, so that you can edit it by hand. You can undo this.</source>
        <translation>Das Rezept durch diesen Graphen ohne Teile und Parameter ersetzen, um ihn von Hand zu bearbeiten. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The graphs that some seeds give. Click one to see step by step how it was built.</source>
        <translation>Die Graphen einiger Seeds. Ein Klick spielt das Wachstum ab.</translation>
    </message>
    <message>
        <source>No graphs are shown while the recipe has errors.</source>
        <translation>Solange das Rezept Fehler hat, werden keine Graphen gezeigt.</translation>
    </message>
    <message>
        <source>Seed %1. Click to see how its graph was built.</source>
        <translation>Seed %1. Ein Klick spielt das Wachstum ab.</translation>
    </message>
    <message>
        <source>The part appears in half of the dungeons, because its count is 0 to 1.</source>
        <translation>Das Teil kommt in der Hälfte der Dungeons vor, da seine Anzahl 0 bis 1 ist.</translation>
    </message>
    <message>
        <source>Whether Mortar finds a way for the corridor and draws it, or puts it together from your corridor pieces.</source>
        <translation>Ob Mortar einen Weg für den Gang sucht und ihn zeichnet, oder ihn aus Ihren Gangstücken zusammensetzt.</translation>
    </message>
    <message>
        <source>The lowest and the highest number of extra rooms that Mortar puts between the two.</source>
        <translation>Wie viele Räume mindestens und höchstens zwischen die beiden gesetzt werden.</translation>
    </message>
    <message>
        <source>The link becomes a row of parts. Each dungeon picks them from these, by their weights.</source>
        <translation>Die Verbindung wird zu einer Reihe von Teilen. Jeder Dungeon wählt sie aus diesen, nach ihren Gewichten.</translation>
    </message>
    <message>
        <source>The lowest and the highest number of parts.</source>
        <translation>Die kleinste und die größte Zahl von Teilen.</translation>
    </message>
    <message>
        <source>The chance that a dungeon has this. If it is left out, so are the rooms that only it leads to.</source>
        <translation>Die Chance, dass ein Dungeon dies hat. Entfällt es, entfallen auch die Räume, zu denen nur es führt.</translation>
    </message>
    <message>
        <source>A prize behind bars, which open only from the prize&apos;s side.</source>
        <translation>Der Preis liegt hinter einem Gitter, das sich von seiner Seite öffnet.</translation>
    </message>
    <message>
        <source>A room that looks like the end, with a trapdoor to the real way on.</source>
        <translation>Was wie das Ende aussieht, hat eine Falltür zum wahren Weg.</translation>
    </message>
    <message>
        <source>Treasure for a player who risks a one-way door into a lair.</source>
        <translation>Ein Schatz für den, der sich durch eine Einbahntür in eine Höhle wagt.</translation>
    </message>
    <message>
        <source>The part&apos;s name. If you change it, the links and branches that use it are updated.</source>
        <translation>Der Name des Teils. Wird er geändert, werden die Verbindungen und Zweige angepasst, die ihn verwenden.</translation>
    </message>
    <message>
        <source>How likely this part is to be picked, relative to the other parts of a row.</source>
        <translation>Wie wahrscheinlich dieses Teil gewählt wird, im Verhältnis zu den anderen Teilen einer Reihe.</translation>
    </message>
    <message>
        <source>How many times one dungeon may have this part.</source>
        <translation>Wie oft ein Dungeon dieses Teil haben darf.</translation>
    </message>
    <message>
        <source>These keys are new each time that the part is used, so that two copies never share one. All other keys are shared by the whole dungeon.</source>
        <translation>Diese Schlüssel sind bei jeder Verwendung des Teils neu, sodass zwei Exemplare nie einen teilen. Alle anderen Schlüssel gelten im ganzen Dungeon.</translation>
    </message>
    <message>
        <source>Remove the part from the recipe, and from all rows and branches.</source>
        <translation>Das Teil aus dem Rezept und aus allen Reihen und Zweigen entfernen.</translation>
    </message>
    <message>
        <source>Parts give each seed a different graph. Select a link and choose Recipe &gt; Make a Row of Parts, or select rooms and choose Recipe &gt; Make a Part.</source>
        <translation>Teile geben jedem Seed einen anderen Graphen. Eine Verbindung wählen und im Menü Rezept eine Reihe von Teilen daraus machen, oder Räume wählen und dort ein Teil daraus machen.</translation>
    </message>
    <message>
        <source>The lowest and the highest number of rooms in a grown graph, not counting fillers.</source>
        <translation>Die kleinste und die größte Zahl benannter Räume eines gewachsenen Graphen.</translation>
    </message>
    <message>
        <source>A branch attaches extra parts, such as dead ends, to the side of the grown graph.</source>
        <translation>Ein Zweig hängt Teile seitlich an den gewachsenen Graphen.</translation>
    </message>
    <message>
        <source>Remove the selected branch.</source>
        <translation>Den gewählten Zweig entfernen.</translation>
    </message>
    <message>
        <source>The settings below apply to this branch.</source>
        <translation>Die Einstellungen darunter gelten für diesen Zweig.</translation>
    </message>
    <message>
        <source>Attach to</source>
        <translation>Hängt an</translation>
    </message>
    <message>
        <source>The branch attaches only to rooms that have any of these tags.</source>
        <translation>Der Zweig setzt nur an Räumen an, die eines dieser Tags haben.</translation>
    </message>
    <message>
        <source>How far along the dungeon the branch may attach. The start is at 0%, and the exit at 100%.</source>
        <translation>Wie weit im Dungeon der Zweig ansetzen darf. Der Start liegt bei 0%, der Ausgang bei 100%.</translation>
    </message>
    <message>
        <source>The chance that the branch leads back to a nearby room, and so forms a loop.</source>
        <translation>Die Chance, dass er zu einem nahen Raum zurückführt.</translation>
    </message>
    <message>
        <source>The keys that a player needs for the door into each of its parts.</source>
        <translation>Die Schlüssel, die die Tür in jedes Teil braucht.</translation>
    </message>
    <message>
        <source>Limit how many rooms of a dungeon come from one pool.</source>
        <translation>Festlegen, wie viele Räume eines Dungeons aus einem Pool sein dürfen.</translation>
    </message>
    <message>
        <source>Remove the selected quota.</source>
        <translation>Die gewählte Quote entfernen.</translation>
    </message>
    <message>
        <source>The settings below apply to this quota.</source>
        <translation>Die Einstellungen darunter gelten für diese Quote.</translation>
    </message>
    <message>
        <source>The prefabs that this quota counts.</source>
        <translation>Die Prefabs, die dafür zählen.</translation>
    </message>
    <message>
        <source>Mortar makes each link one corridor, finds a way for it, and draws it in the style of your rooms.</source>
        <translation>Mortar verlegt jede Verbindung als einen Gang und zeichnet ihn im Stil Ihrer Räume.</translation>
    </message>
    <message>
        <source>What happens to a socket that gets no door.</source>
        <translation>Was aus einem Anschluss wird, der keine Tür bekommt.</translation>
    </message>
    <message>
        <source>Unused sockets are closed with these prefabs. Only those with exactly one socket are used.</source>
        <translation>Ungenutzte Anschlüsse werden mit diesen Prefabs geschlossen. Nur solche mit genau einem Anschluss werden verwendet.</translation>
    </message>
    <message>
        <source>Two rooms that share a door are never the same prefab.</source>
        <translation>Zwei Räume mit gemeinsamer Tür sind nie dasselbe Prefab.</translation>
    </message>
    <message>
        <source>A key that is not used up stays with the player, so it can also stand for a tool or a switch.</source>
        <translation>Ein Schlüssel, der nicht verbraucht wird, bleibt beim Spieler und kann so auch für ein Werkzeug oder einen Schalter stehen.</translation>
    </message>
    <message>
        <source>Accept a dungeon in which a player can get stuck, and only warn about it.</source>
        <translation>Ein Dungeon, in dem ein Spieler feststecken kann, wird mit einer Warnung angenommen.</translation>
    </message>
    <message>
        <source>There is no key yet. Select a room and add a key under Gives, or select a link and add one under Lock.</source>
        <translation>Es gibt noch keinen Schlüssel. Einen Raum wählen und ihm einen Schlüssel geben, oder eine Verbindung wählen und verschließen.</translation>
    </message>
    <message>
        <source>The settings below apply to this key.</source>
        <translation>Die Einstellungen darunter gelten für diesen Schlüssel.</translation>
    </message>
    <message>
        <source>The key&apos;s name. If you change it, the rooms and locks that use it are updated.</source>
        <translation>Der Name des Schlüssels. Wird er geändert, werden die Räume und Schlösser angepasst, die ihn verwenden.</translation>
    </message>
    <message>
        <source>Tick this if your game gives the player the key on entering its room. Otherwise the key lies on a tile, and the proof assumes that a player may walk past it.</source>
        <translation>Ankreuzen, wenn das Spiel den Schlüssel beim Betreten seines Raums übergibt. Sonst liegt er auf einer Kachel, und der Beweis nimmt an, dass ein Spieler an ihm vorbeigehen kann.</translation>
    </message>
    <message>
        <source>Lies in one of</source>
        <translation>Liegt in einem von</translation>
    </message>
    <message>
        <source>Each attempt picks one of these rooms, and puts one more copy of the key there.</source>
        <translation>Jeder Versuch legt diesen Schlüssel noch einmal in einen dieser Räume.</translation>
    </message>
    <message>
        <source>Remove the key from all rooms and locks.</source>
        <translation>Aus allen Räumen und Schlössern entfernen.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 wegnehmen</translation>
    </message>
    <message>
        <source>Each of these changes makes it safe:</source>
        <translation>Jede dieser Änderungen macht es sicher:</translation>
    </message>
    <message>
        <source>The entries that the table picks from. Click one to change it.</source>
        <translation>Woraus die Tabelle zieht. Einen Eintrag anklicken, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>A spawn table picks enemies or items for marked spots in rooms. Add one. Then paint its spots in a template or, in your own rooms, place objects whose type is the table&apos;s name.</source>
        <translation>Eine Spawn-Tabelle wählt Gegner oder Gegenstände für markierte Plätze in Räumen. Eine hinzufügen. Dann ihre Plätze in eine Vorlage malen oder in eigenen Räumen Objekte setzen, deren Typ der Name der Tabelle ist.</translation>
    </message>
    <message>
        <source>Remove the selected table, and its spots.</source>
        <translation>Die gewählte Tabelle und ihre Plätze entfernen.</translation>
    </message>
    <message>
        <source>The settings below apply to this table.</source>
        <translation>Die Einstellungen darunter gelten für diese Tabelle.</translation>
    </message>
    <message>
        <source>The table&apos;s name. If you change it, its spots are updated.</source>
        <translation>Der Name der Tabelle. Wird er geändert, werden ihre Plätze angepasst.</translation>
    </message>
    <message>
        <source>The highest total cost of the objects that this table puts in one room.</source>
        <translation>Was die Objekte eines Raums zusammen kosten dürfen.</translation>
    </message>
    <message>
        <source>Add an object that the table can pick.</source>
        <translation>Etwas hinzufügen, das die Tabelle ziehen kann.</translation>
    </message>
    <message>
        <source>Remove the selected entry.</source>
        <translation>Den gewählten Eintrag entfernen.</translation>
    </message>
    <message>
        <source>In your prefabs, objects of this type mark the table&apos;s spots.</source>
        <translation>Die Objekte dieses Typs in den Prefabs sind die Plätze der Tabelle.</translation>
    </message>
    <message>
        <source>same as the table&apos;s name</source>
        <translation>wie der Name der Tabelle</translation>
    </message>
    <message>
        <source>The object that is put on the spot.</source>
        <translation>Das Objekt, das auf den Platz gesetzt wird.</translation>
    </message>
    <message>
        <source>How likely this entry is to be picked, relative to the others.</source>
        <translation>Wie wahrscheinlich dieser Eintrag gewählt wird, im Verhältnis zu den anderen.</translation>
    </message>
    <message>
        <source>How much of its room&apos;s budget this object uses.</source>
        <translation>Wie viel vom Budget seines Raums dieses Objekt verbraucht.</translation>
    </message>
    <message>
        <source>The object appears only in rooms that are this many doors from the start.</source>
        <translation>Das Objekt erscheint nur in Räumen, die so viele Türen vom Start entfernt sind.</translation>
    </message>
    <message>
        <source>The object appears only in rooms that have any of these tags.</source>
        <translation>Das Objekt erscheint nur in Räumen, die eines dieser Tags haben.</translation>
    </message>
    <message>
        <source>How many of this object a whole dungeon has.</source>
        <translation>Wie viele dieser Objekte ein ganzer Dungeon hat.</translation>
    </message>
    <message>
        <source>Rules are tested in this order, and the first broken one is the reason for a rejection. Untick a rule to switch it off.</source>
        <translation>Die erste verletzte Regel ist der Grund für das Verwerfen. Ohne Häkchen ist eine Regel ausgeschaltet.</translation>
    </message>
    <message>
        <source>Add a rule that every layout must meet.</source>
        <translation>Eine Regel hinzufügen, die jeder Dungeon einhalten muss.</translation>
    </message>
    <message>
        <source>Remove the selected rule.</source>
        <translation>Die gewählte Regel entfernen.</translation>
    </message>
    <message>
        <source>With no rules, every finished layout is accepted. Add one to reject some.</source>
        <translation>Ohne Regeln wird jeder fertige Grundriss angenommen. Eine hinzufügen, um manche zu verwerfen.</translation>
    </message>
    <message>
        <source>The rule&apos;s name, which is shown as the reason when it rejects an attempt.</source>
        <translation>Wie der Grund heißt, wenn diese Regel einen Versuch verwirft.</translation>
    </message>
    <message>
        <source>It measures the %1.</source>
        <translation>Sie zählt %1.</translation>
    </message>
    <message>
        <source>The sizes that a filler may have, in chunks. In a 2x2 filler one chunk is solid bricks, so it is L-shaped.</source>
        <translation>Die Größen, die ein Füllraum haben darf, in Chunks. In einem 2x2-Füllraum ist ein Chunk massives Mauerwerk, sodass er ein L bildet.</translation>
    </message>
    <message>
        <source>Whether the rooms are packed closely together or reach far out.</source>
        <translation>Ob die Räume dicht beieinander liegen oder weit ausgreifen.</translation>
    </message>
    <message>
        <source>The width and the height that the layout must fit in: in chunks or, with prefabs, in tiles.</source>
        <translation>Breite und Höhe, in die der Grundriss passen muss: in Chunks oder, mit Prefabs, in Kacheln.</translation>
    </message>
    <message>
        <source>restart gives up at the first room that finds no place. backtrack removes rooms and tries again, and can also lay out cycles.</source>
        <translation>restart gibt beim ersten Raum auf, der keinen Platz findet. backtrack nimmt Räume zurück und kann Kreise schließen.</translation>
    </message>
    <message>
        <source>With restart: how many places are tried for a room. With backtrack: the higher it is, the longer the planner works on an attempt.</source>
        <translation>Bei restart: wie viele Stellen für einen Raum probiert werden. Bei backtrack: je höher, desto länger arbeitet der Planer an einem Versuch.</translation>
    </message>
    <message>
        <source>Mortar checks that a player can walk from tile to tile to every door, key and the exit. Turn this off only if your game has moves that Rooms &gt; Movement cannot describe.</source>
        <translation>Mortar prüft, dass ein Spieler von Kachel zu Kachel zu jeder Tür, jedem Schlüssel und zum Ausgang kommt. Nur abschalten, wenn das Spiel Bewegungen hat, die Räume &gt; Bewegung nicht beschreiben kann.</translation>
    </message>
    <message>
        <source>Check that they can be walked</source>
        <translation>Begehbarkeit prüfen</translation>
    </message>
    <message>
        <source>The width and the height of one chunk, in tiles.</source>
        <translation>Breite und Höhe eines Chunks, in Kacheln.</translation>
    </message>
    <message>
        <source>The chance that a chunk of a filler gets water or coin blocks.</source>
        <translation>Die Chance, dass ein Chunk eines Füllraums Wasser oder Münzen enthält.</translation>
    </message>
    <message>
        <source>Mortar generates the fillers, and the rooms that have no template, in one of these shapes.</source>
        <translation>Mortar erzeugt die Füllräume und die Räume ohne Vorlage in einer dieser Formen.</translation>
    </message>
    <message>
        <source>The template that you are painting. If you paint on a built-in one, the recipe gets its own copy.</source>
        <translation>Die Vorlage, die gerade bemalt wird. Wird eine eingebaute bemalt, erhält das Rezept eine eigene Kopie.</translation>
    </message>
    <message>
        <source>Add a template for event rooms.</source>
        <translation>Eine Vorlage für Ereignisräume hinzufügen.</translation>
    </message>
    <message>
        <source>New Filler Template</source>
        <translation>Neue Füllvorlage</translation>
    </message>
    <message>
        <source>Add a drawing of one chunk, which fillers of all sizes may then get.</source>
        <translation>Eine Zeichnung eines Chunks hinzufügen, die Füllräume jeder Größe erhalten können.</translation>
    </message>
    <message>
        <source>Remove this template from the recipe. A built-in one goes back to its original.</source>
        <translation>Diese Vorlage aus dem Rezept entfernen. Eine eingebaute wird auf ihr Original zurückgesetzt.</translation>
    </message>
    <message>
        <source>The template&apos;s name. If you change it, the rooms and rules that use it are updated.</source>
        <translation>Der Name der Vorlage. Wird er geändert, werden die Räume und Regeln angepasst, die sie verwenden.</translation>
    </message>
    <message>
        <source>In small fillers</source>
        <translation>In kleinen Füllräumen</translation>
    </message>
    <message>
        <source>How many copies of this template are in the shuffle bag of 1x1 fillers. With 0, they never get it.</source>
        <translation>Wie viele Exemplare dieser Vorlage im Mischbeutel der 1x1-Füllräume sind. Bei 0 erhalten sie sie nie.</translation>
    </message>
    <message>
        <source>In large fillers</source>
        <translation>In großen Füllräumen</translation>
    </message>
    <message>
        <source>How many copies of this template are in the shuffle bag of larger fillers. With 0, they never get it.</source>
        <translation>Wie viele Exemplare dieser Vorlage im Mischbeutel größerer Füllräume sind. Bei 0 erhalten sie sie nie.</translation>
    </message>
    <message>
        <source>Filler: %1</source>
        <translation>Füllraum: %1</translation>
    </message>
    <message>
        <source>Event room: %1</source>
        <translation>Ereignisraum: %1</translation>
    </message>
    <message>
        <source>my filler</source>
        <translation>mein Füllraum</translation>
    </message>
    <message>
        <source>Add filler template</source>
        <translation>Füllvorlage hinzufügen</translation>
    </message>
    <message>
        <source>Remove template</source>
        <translation>Vorlage entfernen</translation>
    </message>
    <message>
        <source>Picked tiles are drawn over the socket. A layer or a type of object of your rooms is shown only at sockets in this state.</source>
        <translation>Kacheln werden über den Anschluss gelegt. Eine Ebene oder ein Objekttyp erscheint nur an Anschlüssen in diesem Zustand.</translation>
    </message>
    <message>
        <source>What you are picking art for: a state of doors, or an object.</source>
        <translation>Die Türen oder das Objekt, deren Grafik unten gewählt wird.</translation>
    </message>
    <message>
        <source>This art is used for doors on these sides of a room, after the room has been mirrored or turned.</source>
        <translation>Die Seiten eines Raums, so wie er auf der Karte liegt, für die diese Grafik gilt.</translation>
    </message>
    <message>
        <source>as drawn in the rooms</source>
        <translation>wie in den Räumen gezeichnet</translation>
    </message>
    <message>
        <source>Width and height in tiles. For a wider socket, the middle tile is repeated.</source>
        <translation>Breite und Höhe in Kacheln. Bei einem breiteren Anschluss wird die Mitte wiederholt.</translation>
    </message>
    <message>
        <source>Keys that change how the player moves, such as boots for a higher jump.</source>
        <translation>Die Schlüssel, die ändern, wie sich der Spieler bewegt.</translation>
    </message>
    <message>
        <source>The ability whose moves are shown, here and on each prefab.</source>
        <translation>Die Fähigkeit, deren Züge hier und auf jedem Prefab gezeigt werden.</translation>
    </message>
    <message>
        <source>The recipe does not check whether tiles can be walked. Switch that on under Recipe &gt; Settings.</source>
        <translation>Kacheln werden nicht geprüft. Rezept &gt; Einstellungen schaltet das ein.</translation>
    </message>
    <message>
        <source>From above, a player walks in four directions. From the side, a player also jumps and falls.</source>
        <translation>Von oben geht ein Spieler in vier Richtungen. Von der Seite springt und fällt er auch.</translation>
    </message>
    <message>
        <source>How often it is used is shown when the survey has finished.</source>
        <translation>Seine Nutzung wird gezählt, sobald die Statistik des Rezepts vorliegt.</translation>
    </message>
    <message>
        <source>A dungeon uses it %1 times, on average.</source>
        <translation>Ein Dungeon verwendet es im Mittel %1-mal.</translation>
    </message>
    <message>
        <source>Tags in addition to the room&apos;s own, with commas between them.</source>
        <translation>Tags zusätzlich zu denen des Raums, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>How likely it is to be picked, relative to the other prefabs of a pool. With 0, it is never used.</source>
        <translation>Wie wahrscheinlich es gewählt wird, im Verhältnis zu den anderen Prefabs eines Pools. Bei 0 wird es nie verwendet.</translation>
    </message>
    <message>
        <source>Add a place for a door. You can also drag along the room&apos;s edge. A door there opens the wall.</source>
        <translation>Eine Stelle für eine Tür hinzufügen. Das geht auch durch Ziehen am Rand des Raums. Eine Tür dort öffnet die Wand.</translation>
    </message>
    <message>
        <source>Undo all corrections to the selected prefabs.</source>
        <translation>Alle Korrekturen an den ausgewählten Prefabs zurücknehmen.</translation>
    </message>
    <message>
        <source>The settings below apply to this socket.</source>
        <translation>Die Einstellungen darunter gelten für diesen Anschluss.</translation>
    </message>
    <message>
        <source>Closed: it never gets a door, and is always walled up. No socket: it never gets a door, and stays as it is drawn, which suits open sky.</source>
        <translation>Geschlossen: Er bekommt nie eine Tür und wird immer zugemauert. Kein Anschluss: Er bekommt nie eine Tür und bleibt wie gezeichnet, was zu offenem Himmel passt.</translation>
    </message>
    <message>
        <source>Two sockets make a door only if they are of the same kind.</source>
        <translation>Nur Anschlüsse derselben Art bilden eine Tür.</translation>
    </message>
    <message>
        <source>%1, used %2×</source>
        <translation>%1, %2× genutzt</translation>
    </message>
    <message>
        <source>Arrows are sockets, and blue tiles are solid. Select several prefabs with Ctrl or Shift to correct them together.</source>
        <translation>Pfeile sind Anschlüsse, blaue Kacheln sind fest. Mehrere Prefabs mit Strg oder Umschalt wählen, um sie gemeinsam zu korrigieren.</translation>
    </message>
    <message>
        <source>No prefab matches. Clear the filter, or show all.</source>
        <translation>Kein Prefab passt dazu. Den Filter leeren oder alle zeigen.</translation>
    </message>
    <message>
        <source>The settings below apply to this file or folder.</source>
        <translation>Die Datei oder der Ordner, deren Einstellungen unten stehen.</translation>
    </message>
    <message>
        <source>The level field or map property that holds a room&apos;s weight, which is how likely it is to be picked.</source>
        <translation>Das Level-Feld oder die Karteneigenschaft, die sagt, wie oft ein Raum kommt.</translation>
    </message>
    <message>
        <source>The field or property of a door marker that holds its kind. Two sockets make a door only if they are of the same kind.</source>
        <translation>Das Feld oder die Eigenschaft der Markierung, die ihre Art enthält. Nur Anschlüsse derselben Art bilden eine Tür.</translation>
    </message>
    <message>
        <source>Which part of a room other rooms must keep out of. With &quot;what is drawn&quot;, a neighbour can fit into the corner of an L-shaped room.</source>
        <translation>Welchen Teil eines Raums andere Räume frei lassen müssen. Zählt nur das Gezeichnete, passt ein Nachbar in die Ecke eines L-förmigen Raums.</translation>
    </message>
    <message>
        <source>the whole rectangle</source>
        <translation>das ganze Rechteck</translation>
    </message>
    <message>
        <source>Mirrored, turned: Mortar may flip or rotate a room, with its tiles, sockets and objects. Carved at doors: a door removes the wall that its socket lies on.</source>
        <translation>Gespiegelt, gedreht: Mortar darf einen Raum samt Kacheln, Anschlüssen und Objekten spiegeln oder drehen. An Türen durchbrochen: Eine Tür entfernt die Wand, auf der ihr Anschluss liegt.</translation>
    </message>
    <message>
        <source>How the places for doors are marked in your rooms.</source>
        <translation>Wie die Stellen für Türen in den Räumen markiert sind.</translation>
    </message>
    <message>
        <source>How the places for stairs are marked in your rooms.</source>
        <translation>Wie die Stellen für Treppen in den Räumen markiert sind.</translation>
    </message>
    <message>
        <source>Which tiles or objects of your rooms are walls.</source>
        <translation>Welche Kacheln oder Objekte der Räume Wände sind.</translation>
    </message>
    <message>
        <source>How these tiles are marked in your rooms.</source>
        <translation>Wie diese Kacheln in den Räumen markiert sind.</translation>
    </message>
    <message>
        <source>The rooms and files that could not be used, each with the reason.</source>
        <translation>Die Räume und Dateien, die nicht verwendbar waren, jeweils mit dem Grund.</translation>
    </message>
    <message>
        <source>The settings below apply to this declared way.</source>
        <translation>Die Einstellungen darunter gelten für diesen erklärten Weg.</translation>
    </message>
    <message>
        <source>The ability that a player needs to take this way.</source>
        <translation>Die Fähigkeit, die ein Spieler für diesen Weg braucht.</translation>
    </message>
    <message>
        <source>A forbidden way tells Mortar that a jump or a fall that seems possible is not.</source>
        <translation>Ein verbotener Weg sagt Mortar, dass ein scheinbar möglicher Sprung oder Fall nicht möglich ist.</translation>
    </message>
    <message>
        <source>Tell Mortar about a move that it does not know, such as a wall jump, a lift or a teleport. You can also drag across the room with Shift held.</source>
        <translation>Mortar eine Bewegung mitteilen, die es nicht kennt, etwa einen Wandsprung, Aufzug oder Teleport. Das geht auch durch Ziehen über den Raum mit gedrückter Umschalttaste.</translation>
    </message>
    <message>
        <source>Remove the selected declared way.</source>
        <translation>Den gewählten erklärten Weg entfernen.</translation>
    </message>
    <message>
        <source>Select the command whose shortcut you want to change.</source>
        <translation>Den Befehl wählen, dessen Tastenkürzel geändert werden soll.</translation>
    </message>
    <message>
        <source>Click here, and press the keys for the selected command.</source>
        <translation>Hier klicken und die Tasten für den gewählten Befehl drücken.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Show only the commands that have these words or keys.</source>
        <translation>Nur die Befehle zeigen, die diese Wörter oder Tasten haben.</translation>
    </message>
    <message>
        <source>Filter by name or shortcut</source>
        <translation>Nach Name oder Kürzel filtern</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <comment>of the keyboard</comment>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Leave the selected command without a shortcut.</source>
        <translation>Dem gewählten Befehl sein Tastenkürzel nehmen.</translation>
    </message>
    <message>
        <source>Give the selected command its default shortcut.</source>
        <translation>Dem gewählten Befehl sein voreingestelltes Tastenkürzel geben.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Give every command its default shortcut.</source>
        <translation>Jedem Befehl sein voreingestelltes Tastenkürzel geben.</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>%1 cannot be a shortcut, because the maps, lists and fields need it.</source>
        <translation>%1 kann kein Tastenkürzel sein, weil Karten, Listen und Felder die Taste brauchen.</translation>
    </message>
    <message>
        <source>Changes take effect at once. Changed shortcuts are bold.</source>
        <translation>Änderungen wirken sofort. Geänderte Kürzel sind fett.</translation>
    </message>
    <message>
        <source>This shortcut has been taken from: %1.</source>
        <translation>Dieses Kürzel hatte bisher: %1.</translation>
    </message>
    <message>
        <source>Click to select, and hold Shift to select more. Drag to move. The right button pans.</source>
        <translation>Zum Auswählen klicken, mit Umschalt für mehr; zum Verschieben ziehen. Die rechte Taste bewegt die Ansicht.</translation>
    </message>
    <message>
        <source>Click an object to remove it, or drag to turn tiles into plain floor.</source>
        <translation>Ein Objekt anklicken, um es zu entfernen, oder ziehen, um Kacheln zu Boden zu machen.</translation>
    </message>
    <message>
        <source>Click to fill a connected area of one kind of tile.</source>
        <translation>Klicken, um eine Fläche gleicher Kacheln zu füllen.</translation>
    </message>
    <message>
        <source>Most of its layouts are rejected. See why, and fix it.</source>
        <translation>Die meisten ihrer Grundrisse scheitern. Den Grund sehen und beheben.</translation>
    </message>
    <message>
        <source>A different mission for each seed, and ten levels from one recipe.</source>
        <translation>Für jeden Seed eine andere Mission, und zehn Level aus einem Rezept.</translation>
    </message>
    <message>
        <source>Three floors, joined by stairs, a locked hatch and a pit.</source>
        <translation>Drei Etagen, verbunden durch Treppen, eine verschlossene Luke und eine Grube.</translation>
    </message>
    <message>
        <source>Rooms drawn in Tiled. They are copied to a folder for you to edit.</source>
        <translation>In Tiled gezeichnete Räume, in einen eigenen Ordner kopiert.</translation>
    </message>
    <message>
        <source>A platformer, with a ledge that needs the high jump.</source>
        <translation>Ein Jump &apos;n&apos; Run mit einem Absatz, der den hohen Sprung braucht.</translation>
    </message>
    <message>
        <source>Small keys and a boss key, with a proof that no player gets stuck.</source>
        <translation>Kleine Schlüssel und ein Bossschlüssel, bewiesen frei von Softlocks.</translation>
    </message>
    <message>
        <source>Loops of rooms, so that there is more than one way.</source>
        <translation>Rundwege aus Räumen, sodass es mehr als einen Weg gibt.</translation>
    </message>
    <message>
        <source>Generated caves and chasms, with no room drawn by hand.</source>
        <translation>Gewachsene Höhlen und Abgründe, ganz ohne Handzeichnung.</translation>
    </message>
    <message>
        <source>Show or hide the settings that are seldom needed.</source>
        <translation>Die selten gebrauchten Einstellungen ein- oder ausblenden.</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>as opposite side</source>
        <translation>wie Gegenseite</translation>
    </message>
    <message>
        <source>Earlier attempts were rejected: %1. To see why, run mortar explain with the same recipe and --seed %2 --attempt 0.</source>
        <translation>Frühere Versuche wurden verworfen: %1. Die Gründe zeigt mortar explain mit demselben Rezept und --seed %2 --attempt 0.</translation>
    </message>
    <message>
        <source>Of a tile: one of several pictures for the same role. Of a recipe: one outcome of its optional rooms and movable keys.</source>
        <translation>Einer Kachel: eines von mehreren Bildern für dieselbe Rolle. Eines Rezepts: ein mögliches Ergebnis seiner optionalen Räume und beweglichen Schlüssel.</translation>
    </message>
    <message>
        <source>Paint the outlined pieces. The 47 tiles and the room change as you paint.</source>
        <translation>Die umrahmten Stücke bemalen. Die 47 Kacheln und der Raum ändern sich dabei mit.</translation>
    </message>
    <message>
        <source>The door into the room that the link leads to. Stairs put that room one floor higher or lower, and the fillers stay on this floor.</source>
        <translation>Die Tür in den Raum, zu dem die Verbindung führt. Mit einer Treppe liegt er eine Etage höher oder tiefer, und die Füllräume bleiben auf dieser Etage.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::AnimationPanel</name>
    <message>
        <source>The frames in their order. Click one to paint it.</source>
        <translation>Die Einzelbilder der Reihe nach. Klicken Sie eines an, um es zu malen.</translation>
    </message>
    <message>
        <source>How long this frame shows.</source>
        <translation>Wie lange dieses Einzelbild zu sehen ist.</translation>
    </message>
    <message>
        <source>For all</source>
        <translation>Für alle</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Zwiebelhaut</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Neues Einzelbild</translation>
    </message>
    <message>
        <source>Copy this frame to a free place on the sheet, as the next one.</source>
        <translation>Dieses Einzelbild als nächstes an eine freie Stelle des Bogens kopieren.</translation>
    </message>
    <message>
        <source>Move this frame earlier.</source>
        <translation>Dieses Einzelbild nach vorn schieben.</translation>
    </message>
    <message>
        <source>Move this frame later.</source>
        <translation>Dieses Einzelbild nach hinten schieben.</translation>
    </message>
    <message>
        <source>Remove this frame. Its pixels stay.</source>
        <translation>Dieses Einzelbild entfernen. Seine Pixel bleiben.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Einzelbild hinzufügen</translation>
    </message>
    <message>
        <source>Remove frame</source>
        <translation>Einzelbild entfernen</translation>
    </message>
    <message>
        <source>Move frame</source>
        <translation>Einzelbild verschieben</translation>
    </message>
    <message>
        <source>Drag over 2 to %1 frames of %2 tiles each.</source>
        <translation>Ziehen Sie über 2 bis %1 Einzelbilder aus je %2 Kacheln.</translation>
    </message>
    <message>
        <source>Set frames</source>
        <translation>Einzelbilder festlegen</translation>
    </message>
    <message>
        <source>Change duration</source>
        <translation>Dauer ändern</translation>
    </message>
    <message>
        <source>Give every frame the duration that you enter.</source>
        <translation>Jedem Einzelbild die eingegebene Dauer geben.</translation>
    </message>
    <message>
        <source>Show the previous frame faintly over this one.</source>
        <translation>Das vorige Einzelbild blass über diesem zeigen.</translation>
    </message>
    <message>
        <source>From Selected Tiles</source>
        <translation>Aus der Auswahl</translation>
    </message>
    <message>
        <source>If the sheet already has the frames side by side, drag over all of them above, and press this.</source>
        <translation>Für Einzelbilder, die nebeneinander liegen: Ziehen Sie oben über alle und drücken Sie hier.</translation>
    </message>
    <message>
        <source>The new frame is now the current tile, so you can paint it.</source>
        <translation>Malen Sie das neue Einzelbild. Es ist die aktuelle Kachel.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::AttemptList</name>
    <message>
        <source>Which attempts of this seed are listed.</source>
        <translation>Welche Versuche dieses Seeds aufgelistet werden.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>All attempts</source>
        <translation>Alle Versuche</translation>
    </message>
    <message>
        <source>%1 of the first %2</source>
        <translation>%1 der ersten %2</translation>
    </message>
    <message>
        <source>Click an attempt to see why it was rejected.</source>
        <translation>Einen Versuch anklicken, um zu sehen, warum er verworfen wurde.</translation>
    </message>
    <message>
        <source>No attempt has ended that way. Choose another kind above.</source>
        <translation>Kein Versuch hat so geendet. Oben eine andere Art wählen.</translation>
    </message>
    <message>
        <source>Up to the first accepted one</source>
        <translation>Bis zum ersten angenommenen</translation>
    </message>
    <message>
        <source>The first attempt was accepted. Try New Seed.</source>
        <translation>Der erste Versuch wurde angenommen. „Neuer Seed“ gibt andere.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::AutotileGrid</name>
    <message>
        <source>The 47 tiles. The dots under each show on which sides it joins a neighbour.</source>
        <translation>Die 47 Kacheln. Die Punkte darunter sind die Nachbarn, an die sie anschließen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::AutotilePanel</name>
    <message>
        <source>What the tiles are for in a dungeon.</source>
        <translation>Wozu die Kacheln im Dungeon dienen.</translation>
    </message>
    <message>
        <source>How the pieces are arranged.</source>
        <translation>Wie die Teile angeordnet sind.</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Neu zeichnen</translation>
    </message>
    <message>
        <source>Cut Again</source>
        <translation>Neu schneiden</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Start New Pieces</source>
        <translation>Neue Teile</translation>
    </message>
    <message>
        <source>Variant %1: whole tiles</source>
        <translation>Variante %1: ganze Kacheln</translation>
    </message>
    <message>
        <source>Click the top left piece, or move there with the arrow keys and press Enter. Esc cancels.</source>
        <translation>Das Teil oben links anklicken, oder mit den Pfeiltasten hingehen und Eingabe drücken. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Change weight</source>
        <translation>Gewicht ändern</translation>
    </message>
    <message>
        <source>Remove variant</source>
        <translation>Variante entfernen</translation>
    </message>
    <message>
        <source>Redraw autotile</source>
        <translation>Autotile neu zeichnen</translation>
    </message>
    <message>
        <source>Cut autotile again</source>
        <translation>Autotile neu schneiden</translation>
    </message>
    <message>
        <source>No edge towards the outside</source>
        <translation>Kein Rand nach außen</translation>
    </message>
    <message>
        <source>Change walls</source>
        <translation>Wände ändern</translation>
    </message>
    <message>
        <source>A role may have several sets of 47 tiles. The dungeon mixes them at random.</source>
        <translation>Eine Rolle kann mehrere Sätze zu 47 Kacheln haben, die gemischt werden.</translation>
    </message>
    <message>
        <source>How often this variant is used, relative to the others.</source>
        <translation>Das Gewicht der Variante: wie oft sie neben den anderen gezeichnet wird.</translation>
    </message>
    <message>
        <source>Copy this tile to a free place on the sheet, so that you can paint it separately.</source>
        <translation>Diese Kachel an eine freie Stelle des Bogens kopieren, um sie einzeln zu bemalen.</translation>
    </message>
    <message>
        <source>Make this tile from the pieces again, in place of the one that you painted.</source>
        <translation>Diese Kachel wieder aus den Stücken erzeugen, anstelle der gemalten.</translation>
    </message>
    <message>
        <source>Walls then show no edge where they border the empty space around the rooms. Use it for art that shows only the inside of a room.</source>
        <translation>Wände zeigen dann keine Kante zum leeren Raum um die Räume. Für Grafik, die nur das Innere eines Raums zeigt.</translation>
    </message>
    <message>
        <source>Detect from the image</source>
        <translation>An den Pixeln erkennen</translation>
    </message>
    <message>
        <source>Stop using this variant. Its pixels stay on the sheet.</source>
        <translation>Diese Variante nicht mehr zeichnen. Ihre Pixel bleiben.</translation>
    </message>
    <message>
        <source>Use Existing Pieces</source>
        <translation>Vorhandene Stücke</translation>
    </message>
    <message>
        <source>Click where the pieces already are on the sheet.</source>
        <translation>Anklicken, wo die Stücke schon auf dem Bogen liegen.</translation>
    </message>
    <message>
        <source>Add a set of plain pieces in free rows of the sheet, for you to paint over.</source>
        <translation>Einfache Stücke zum Übermalen in freie Zeilen des Bogens setzen.</translation>
    </message>
    <message>
        <source>Choose a layout. Then use pieces that are on the sheet already, or start new ones.</source>
        <translation>Eine Anordnung wählen. Dann Stücke verwenden, die schon auf dem Bogen sind, oder neue beginnen.</translation>
    </message>
    <message>
        <source>Paint the tile in the dotted frame. It no longer changes with the pieces.</source>
        <translation>Die Kachel im gepunkteten Rahmen malen. Sie ändert sich nicht mehr mit den Stücken.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
</context>
<context>
    <name>mortar::ui::BrushList</name>
    <message>
        <source>New Object...</source>
        <translation>Neues Objekt...</translation>
    </message>
    <message>
        <source>New Tile...</source>
        <translation>Neue Kachel...</translation>
    </message>
    <message>
        <source>Edit...</source>
        <translation>Bearbeiten...</translation>
    </message>
    <message>
        <source>Properties...</source>
        <translation>Eigenschaften...</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>An object&apos;s properties</source>
        <translation>Eigenschaften eines Objekts</translation>
    </message>
    <message>
        <source>Object Type</source>
        <translation>Objekttyp</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>On the floor, and always within reach</source>
        <translation>Auf dem Boden und immer erreichbar</translation>
    </message>
    <message>
        <source>Anywhere on the floor</source>
        <translation>Irgendwo auf dem Boden</translation>
    </message>
    <message>
        <source>In water</source>
        <translation>Im Wasser</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Width in tiles</source>
        <translation>Breite in Kacheln</translation>
    </message>
    <message>
        <source>Height in tiles</source>
        <translation>Höhe in Kacheln</translation>
    </message>
    <message>
        <source>Add object type</source>
        <translation>Objekttyp hinzufügen</translation>
    </message>
    <message>
        <source>Change object type</source>
        <translation>Objekttyp ändern</translation>
    </message>
    <message>
        <source>lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Kind of Tile</source>
        <translation>Kachelart</translation>
    </message>
    <message>
        <source>Safe to walk on</source>
        <translation>Sicher begehbar</translation>
    </message>
    <message>
        <source>A hazard</source>
        <translation>Eine Gefahr</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Sie ist</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Change kind of tile</source>
        <translation>Kachelart ändern</translation>
    </message>
    <message>
        <source>Add kind of tile</source>
        <translation>Kachelart hinzufügen</translation>
    </message>
    <message>
        <source>Remove kind of tile</source>
        <translation>Kachelart entfernen</translation>
    </message>
    <message>
        <source>Remove object type</source>
        <translation>Objekttyp entfernen</translation>
    </message>
    <message>
        <source>What to paint with. Drag with the left button to paint, and with the right to erase. With the keyboard, use the arrows, Enter and Backspace.</source>
        <translation>Mit der linken Taste ziehen, um zu malen, mit der rechten, um zu radieren. Pfeiltasten, Eingabe und Rücktaste tun dasselbe.</translation>
    </message>
    <message>
        <source>Add an object type of your own. To give it a picture, assign a tile to its role under Tiles &gt; Roles.</source>
        <translation>Einen eigenen Objekttyp hinzufügen. Ein Bild erhält er, wenn seiner Rolle unter Kacheln &gt; Rollen eine Kachel zugewiesen wird.</translation>
    </message>
    <message>
        <source>Add a kind of tile of your own. To give it art, assign tiles to its role under Tiles &gt; Roles.</source>
        <translation>Eine eigene Kachelart hinzufügen. Grafik erhält sie, wenn ihrer Rolle unter Kacheln &gt; Rollen Kacheln zugewiesen werden.</translation>
    </message>
    <message>
        <source>Rename or change the selected tile or object type, if it is your own.</source>
        <translation>Die gewählte Kachelart oder den Objekttyp umbenennen oder ändern, wenn es ein eigener ist.</translation>
    </message>
    <message>
        <source>Set the properties that every object of the selected type has.</source>
        <translation>Die Eigenschaften, die jedes Objekt des gewählten Typs hat.</translation>
    </message>
    <message>
        <source>Remove the selected tile or object type, if it is your own.</source>
        <translation>Die gewählte Kachel oder den gewählten Objekttyp entfernen, sofern es ein eigener ist.</translation>
    </message>
    <message>
        <source>Select one of your own tiles or object types.</source>
        <translation>Eine eigene Kachel oder einen eigenen Objekttyp wählen.</translation>
    </message>
    <message>
        <source>Select an object type.</source>
        <translation>Einen Objekttyp wählen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>Ebene: %1</translation>
    </message>
    <message>
        <source>These look like: %1</source>
        <translation>Das sieht aus wie: %1</translation>
    </message>
</context>
<context>
    <name>mortar::ui::CurveButton</name>
    <message>
        <source>The first number</source>
        <translation>Die erste Zahl</translation>
    </message>
    <message>
        <source>The second number</source>
        <translation>Die zweite Zahl</translation>
    </message>
    <message>
        <source>Click to add a point, and drag to move it. A right click removes it.</source>
        <translation>Ein Klick setzt einen Punkt, Ziehen verschiebt ihn. Ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>Change the curve of %1</source>
        <translation>Kurve von %1 ändern</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>Nicht geändert: %1</translation>
    </message>
    <message>
        <source>Make this number change with a parameter, such as the depth.</source>
        <translation>Diese Zahl von einem Parameter abhängen lassen, etwa von der Tiefe.</translation>
    </message>
    <message>
        <source>This number changes with %1. A number that you type here sets a point of its curve.</source>
        <translation>Diese Zahl hängt von %1 ab. Eine hier eingegebene Zahl setzt einen Punkt der Kurve.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::CurveEditor</name>
    <message>
        <source>The number at each value of the parameter.</source>
        <translation>Die Zahl bei jedem Wert des Parameters.</translation>
    </message>
    <message>
        <source>A value of the parameter.</source>
        <translation>Ein Wert des Parameters.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>it is</source>
        <translation>ist sie</translation>
    </message>
    <message>
        <source>Remove this point.</source>
        <translation>Diesen Punkt entfernen.</translation>
    </message>
    <message>
        <source>is fixed</source>
        <translation>ist fest</translation>
    </message>
    <message>
        <source>follows %1</source>
        <translation>folgt %1</translation>
    </message>
    <message>
        <source>Click here to draw a curve.</source>
        <translation>Hier klicken, um eine Kurve zu zeichnen.</translation>
    </message>
    <message>
        <source>The parameter that this number changes with.</source>
        <translation>Der Parameter, dem die Zahl folgt.</translation>
    </message>
    <message>
        <source>The number at that value. Changing it sets a point.</source>
        <translation>Die Zahl dort. Eine Änderung setzt einen Punkt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Document</name>
    <message>
        <source>my tiles</source>
        <translation>mein Satz</translation>
    </message>
    <message>
        <source>Add sheet</source>
        <translation>Bogen hinzufügen</translation>
    </message>
    <message>
        <source>Remove sheet</source>
        <translation>Bogen entfernen</translation>
    </message>
    <message>
        <source>Add palette</source>
        <translation>Palette hinzufügen</translation>
    </message>
    <message>
        <source>Remove palette</source>
        <translation>Palette entfernen</translation>
    </message>
    <message>
        <source>Change palette</source>
        <translation>Palette ändern</translation>
    </message>
    <message>
        <source>Pin dungeon</source>
        <translation>Dungeon anheften</translation>
    </message>
    <message>
        <source>Unpin dungeon</source>
        <translation>Dungeon lösen</translation>
    </message>
    <message>
        <source>Open dungeon</source>
        <translation>Dungeon öffnen</translation>
    </message>
    <message>
        <source>Choose look</source>
        <translation>Aussehen wählen</translation>
    </message>
</context>
<context>
    <name>mortar::ui::DungeonWorkspace</name>
    <message>
        <source>&amp;Dungeon</source>
        <translation>D&amp;ungeon</translation>
    </message>
    <message>
        <source>The same recipe and seed always give the same dungeon.</source>
        <translation>Dasselbe Rezept und derselbe Seed ergeben immer denselben Dungeon.</translation>
    </message>
    <message>
        <source> Seed </source>
        <translation> Seed </translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Neuer Seed</translation>
    </message>
    <message>
        <source>Show This Seed&apos;s &amp;Dungeon</source>
        <translation>&amp;Dungeon dieses Seeds zeigen</translation>
    </message>
    <message>
        <source>Back to the &amp;First Room</source>
        <translation>&amp;Zurück zum ersten Raum</translation>
    </message>
    <message>
        <source>Previous Room</source>
        <translation>Voriger Raum</translation>
    </message>
    <message>
        <source>Previous Probe</source>
        <translation>Vorige Probe</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Replay</source>
        <translation>&amp;Wiedergabe starten/anhalten</translation>
    </message>
    <message>
        <source>Next Probe</source>
        <translation>Nächste Probe</translation>
    </message>
    <message>
        <source>Next Room</source>
        <translation>Nächster Raum</translation>
    </message>
    <message>
        <source>Skip to the &amp;Verdict</source>
        <translation>Zum &amp;Urteil springen</translation>
    </message>
    <message>
        <source>Real &amp;Tiles</source>
        <translation>Echte Ka&amp;cheln</translation>
    </message>
    <message>
        <source>Room &amp;Names</source>
        <translation>Raum&amp;namen</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>P&amp;fade</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Gehen</translation>
    </message>
    <message>
        <source>Move the player with the arrow keys.</source>
        <translation>Den Spieler mit den Pfeiltasten bewegen.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Save Survey &amp;Report...</source>
        <translation>Statistik&amp;bericht speichern...</translation>
    </message>
    <message>
        <source>P&amp;in</source>
        <translation>&amp;Anheften</translation>
    </message>
    <message>
        <source>Keep this dungeon in the project, just as it is.</source>
        <translation>Diesen Dungeon unverändert im Projekt behalten.</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportieren...</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Erneut e&amp;xportieren</translation>
    </message>
    <message>
        <source>Seed %1 is pinned. It is saved with the project.</source>
        <translation>Seed %1 ist angeheftet und wird mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Doors, Locks and &amp;Keys</source>
        <translation>Türen, Schlösser und Schl&amp;üssel</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Werk&amp;zeuge</translation>
    </message>
    <message>
        <source>Un&amp;lock</source>
        <translation>Ent&amp;sperren</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>Export for a Ga&amp;me...</source>
        <translation>Für ein S&amp;piel exportieren...</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>&amp;Find a Room...</source>
        <translation>Raum &amp;suchen...</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
    <message>
        <source>%1: see what would help</source>
        <translation>%1: sehen, was helfen würde</translation>
    </message>
    <message>
        <source>How many attempts fail, and what would help.</source>
        <translation>Wie viele Versuche scheitern, und was helfen würde.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Grafiken</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>short</comment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Type a room&apos;s name</source>
        <translation>Den Namen eines Raums tippen</translation>
    </message>
    <message>
        <source>A Floor &amp;Up</source>
        <translation>Eine Etage &amp;höher</translation>
    </message>
    <message>
        <source>A Floor D&amp;own</source>
        <translation>Eine Etage t&amp;iefer</translation>
    </message>
    <message>
        <source>&amp;All Floors</source>
        <translation>&amp;Alle Etagen</translation>
    </message>
    <message>
        <source>Play Ani&amp;mations</source>
        <translation>Ani&amp;mationen abspielen</translation>
    </message>
    <message>
        <source>Water, torches and other animated tiles move when the map is close enough.</source>
        <translation>Wasser, Fackeln und andere animierte Kacheln bewegen sich, wenn die Karte nah genug ist.</translation>
    </message>
    <message>
        <source>When this is off, rooms are drawn as plain blocks.</source>
        <translation>Ist dies aus, werden Räume als einfache Blöcke gezeichnet.</translation>
    </message>
    <message>
        <source>Which paths are drawn over the map. Click a tile to see the way from there to the exit.</source>
        <translation>Welche Wege über die Karte gezeichnet werden. Ein Klick auf eine Kachel zeigt den Weg von dort zum Ausgang.</translation>
    </message>
    <message>
        <source>Show the floors one above the other, with the way to the exit. Click one to go there.</source>
        <translation>Die Etagen übereinander, mit dem Weg zum Ausgang. Ein Klick führt zu einer.</translation>
    </message>
    <message>
        <source>See why the other attempts are rejected, and which changes to the recipe would help.</source>
        <translation>Sehen, warum die anderen Versuche verworfen werden und welche Änderungen am Rezept helfen würden.</translation>
    </message>
    <message>
        <source>Why this attempt was accepted or rejected, and a list of the seed&apos;s other attempts.</source>
        <translation>Warum dieser Versuch angenommen oder verworfen wurde, und eine Liste der anderen Versuche des Seeds.</translation>
    </message>
    <message>
        <source>Charts of where attempts fail, and of what the accepted ones are like.</source>
        <translation>Diagramme dazu, wo Versuche scheitern und wie die angenommenen aussehen.</translation>
    </message>
    <message>
        <source>The dungeons of many seeds side by side, to choose from.</source>
        <translation>Die Dungeons vieler Seeds nebeneinander, zum Auswählen.</translation>
    </message>
    <message>
        <source>Choose a palette and a tile set. For your own rooms, see which prefabs are used.</source>
        <translation>Palette und Kachelsatz wählen. Bei eigenen Räumen sehen, welche Prefabs verwendet werden.</translation>
    </message>
    <message>
        <source>Change the selected room, door or object, or choose what to paint with.</source>
        <translation>Den gewählten Raum, die Tür oder das Objekt ändern, oder wählen, womit gemalt wird.</translation>
    </message>
    <message>
        <source>Export with the same choices as last time. Mortar asks only before it replaces a file that has been edited since.</source>
        <translation>Mit denselben Einstellungen wie zuletzt exportieren. Mortar fragt nur, bevor es eine seither bearbeitete Datei ersetzt.</translation>
    </message>
    <message>
        <source>Write the recipe as a pack, from which a game generates dungeons as it runs.</source>
        <translation>Das Rezept als Paket schreiben, aus dem ein Spiel zur Laufzeit Dungeons erzeugt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::ExportDialog</name>
    <message>
        <source>The program or purpose that the file is for.</source>
        <translation>Für welches Programm oder welchen Zweck die Datei bestimmt ist.</translation>
    </message>
    <message>
        <source>Where the files go.</source>
        <translation>Wohin die Dateien geschrieben werden.</translation>
    </message>
    <message>
        <source>How many times each pixel is enlarged.</source>
        <translation>Um welchen Faktor jedes Pixel vergrößert wird.</translation>
    </message>
    <message>
        <source>For a map too large for one image, or a game that loads room by room.</source>
        <translation>Für Karten, die für ein Bild zu groß sind, oder Spiele, die Raum für Raum laden.</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Overlays</translation>
    </message>
    <message>
        <source>The files that will be written.</source>
        <translation>Die Dateien, die geschrieben werden.</translation>
    </message>
    <message>
        <source>Export Attempt %1 of Seed %2</source>
        <translation>Versuch %1 von Seed %2 exportieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Write all of these files.</source>
        <translation>Alle diese Dateien schreiben.</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Browse...</source>
        <translation>&amp;Wählen...</translation>
    </message>
    <message>
        <source>Choose the folder.</source>
        <translation>Den Ordner wählen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Preparing...</source>
        <translation>Wird vorbereitet...</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Einen Namen eingeben.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>will be replaced</source>
        <translation>wird ersetzt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Refer to my own &amp;tileset file</source>
        <translation>Auf meine eigene &amp;Kachelsatzdatei verweisen</translation>
    </message>
    <message>
        <source>The map uses the .tsx or .tsj that the sheet came from, with its tile ids, properties and animations.</source>
        <translation>Die Karte verwendet die .tsx oder .tsj, aus der der Bogen stammt, mit ihren Kachel-IDs, Eigenschaften und Animationen.</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Tiled</translation>
    </message>
    <message>
        <source>Warning, %1: %2</source>
        <translation>Warnung, %1: %2</translation>
    </message>
    <message>
        <source>{recipe} and {seed} stand for the recipe&apos;s name and the seed. Where each floor gets a file, {floor} stands for its number.</source>
        <translation>{recipe} und {seed} stehen für den Namen des Rezepts und den Seed. Wo jede Etage eine Datei erhält, steht {floor} für ihre Nummer.</translation>
    </message>
    <message>
        <source>One image for each &amp;room</source>
        <translation>Ein Bild je &amp;Raum</translation>
    </message>
    <message>
        <source>Draw names, doors, locks and the exit path over the map.</source>
        <translation>Namen, Türen, Schlösser und den Pfad zum Ausgang über die Karte zeichnen.</translation>
    </message>
    <message>
        <source>edited since, so not replaced</source>
        <translation>bearbeitet, bleibt erhalten</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Exporting</name>
    <message>
        <source>Exporting...</source>
        <translation>Export läuft...</translation>
    </message>
    <message>
        <source>This would replace what another program or an earlier export has written: %1</source>
        <translation>Das würde ersetzen, was ein anderes Programm oder ein früherer Export geschrieben hat: %1</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>Exported %1. Warning: %2</source>
        <translation>%1 exportiert. Warnung: %2</translation>
    </message>
</context>
<context>
    <name>mortar::ui::FileWatch</name>
    <message>
        <source>Not reloaded: %1</source>
        <translation>Nicht neu geladen: %1</translation>
    </message>
    <message>
        <source>&amp;Load the File</source>
        <translation>Datei &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Keep My Edits</source>
        <translation>Meine Änderungen &amp;behalten</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Neu geladen: %1</translation>
    </message>
    <message>
        <source>Reload recipe</source>
        <translation>Rezept neu laden</translation>
    </message>
    <message>
        <source>Reload sheet</source>
        <translation>Bogen neu laden</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have edited it here too. Which version do you want?</source>
        <translation>Ein anderes Programm hat %1 geändert, und auch hier gibt es Änderungen. Welche Fassung soll gelten?</translation>
    </message>
    <message>
        <source>%1 has changed since this project was saved, and the project&apos;s copy of it may have edits. Which version do you want?</source>
        <translation>%1 hat sich seit dem Speichern dieses Projekts geändert, und die Kopie im Projekt wurde vielleicht bearbeitet. Welche Fassung möchten Sie?</translation>
    </message>
</context>
<context>
    <name>mortar::ui::FillStepsDialog</name>
    <message>
        <source>Filling...</source>
        <translation>Wird gefüllt...</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>How Pattern Fill Works</source>
        <translation>So funktioniert Pattern Fill</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No stone fits yet.</source>
        <translation>Noch passt kein Stein.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>mortar::ui::FormDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Gallery</name>
    <message>
        <source>The first seed.</source>
        <translation>Der erste Seed.</translation>
    </message>
    <message>
        <source>How many seeds are shown.</source>
        <translation>Wie viele Seeds gezeigt werden.</translation>
    </message>
    <message>
        <source>The order of the dungeons.</source>
        <translation>Die Reihenfolge der Dungeons.</translation>
    </message>
    <message>
        <source>By seed</source>
        <translation>Nach Seed</translation>
    </message>
    <message>
        <source>%1, most first</source>
        <translation>%1, absteigend</translation>
    </message>
    <message>
        <source>%1, least first</source>
        <translation>%1, aufsteigend</translation>
    </message>
    <message>
        <source>Click a dungeon to see its figures.</source>
        <translation>Einen Dungeon anklicken, um seine Kennzahlen zu sehen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Seed</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Show Its Map</source>
        <translation>Seine Karte zeigen</translation>
    </message>
    <message>
        <source>Generating...</source>
        <translation>Wird erzeugt...</translation>
    </message>
    <message>
        <source>None of these seeds has a dungeon. The Survey tab says why.</source>
        <translation>Keiner dieser Seeds hat einen Dungeon. Der Reiter Statistik sagt, warum.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The selected dungeon&apos;s figures, beside the lowest and highest of all that are shown.</source>
        <translation>Die Kennzahlen des gewählten Dungeons neben der Spanne aller.</translation>
    </message>
    <message>
        <source>Click a dungeon to select it, and double-click to see its map.</source>
        <translation>Ein Klick wählt einen Dungeon, ein Doppelklick zeigt seine Karte.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Open the selected dungeon on the map, where you can edit it.</source>
        <translation>Den gewählten Dungeon ansehen und bearbeiten.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::GraphView</name>
    <message>
        <source>Room graph</source>
        <translation>Raumgraph</translation>
    </message>
    <message>
        <source>Add room</source>
        <translation>Raum hinzufügen</translation>
    </message>
    <message>
        <source>room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Make the start</source>
        <translation>Zum Start machen</translation>
    </message>
    <message>
        <source>Make the exit</source>
        <translation>Zum Ausgang machen</translation>
    </message>
    <message>
        <source>Arrange rooms</source>
        <translation>Räume anordnen</translation>
    </message>
    <message>
        <source>An event room of %1 chunks.</source>
        <translation>Ein Ereignisraum von %1 Chunks.</translation>
    </message>
    <message>
        <source>A filler that has a name.</source>
        <translation>Ein Füllraum, der einen Namen hat.</translation>
    </message>
    <message>
        <source>The link from %1 to %2.</source>
        <translation>Die Verbindung von %1 nach %2.</translation>
    </message>
    <message>
        <source>It becomes a row of these parts: %1.</source>
        <translation>Sie wird zu einer Reihe aus diesen Teilen: %1.</translation>
    </message>
    <message>
        <source>The number after + is how many fillers lie between the two rooms: %1.</source>
        <translation>Die Zahl nach dem + sagt, wie viele Füllräume zwischen den beiden Räumen liegen: %1.</translation>
    </message>
    <message>
        <source>%1 of all attempts are cornered here.</source>
        <translation>%1 aller Versuche sind hier festgefahren.</translation>
    </message>
    <message>
        <source>Double-click to add a room. Drag from a room&apos;s dot to link it.</source>
        <translation>Ein Doppelklick fügt einen Raum hinzu. Ziehen an seinem Punkt verbindet ihn.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::InkButton</name>
    <message>
        <source>&amp;Other Colour...</source>
        <translation>&amp;Andere Farbe...</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
</context>
<context>
    <name>mortar::ui::JumpView</name>
    <message>
        <source>Drag the handles to the highest ledge and the widest gap that a jump clears.</source>
        <translation>Ziehen Sie die Griffe zum höchsten Absatz und zur breitesten Lücke, die ein Sprung schafft.</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>%1 far</source>
        <translation>%1 weit</translation>
    </message>
    <message>
        <source>Change the jump</source>
        <translation>Sprung ändern</translation>
    </message>
</context>
<context>
    <name>mortar::ui::LayerPanel</name>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Change opacity</source>
        <translation>Deckkraft ändern</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>Ebene ändern</translation>
    </message>
    <message>
        <source>The tools paint on the selected layer. Double-click a layer to rename it.</source>
        <translation>Werkzeuge wirken auf die gewählte Ebene. Ein Doppelklick benennt sie um.</translation>
    </message>
    <message>
        <source>How strongly this layer covers those under it.</source>
        <translation>Wie stark die Ebene die darunter verdeckt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::LiveFill</name>
    <message>
        <source>Pattern Fill</source>
        <translation>Pattern Fill</translation>
    </message>
    <message>
        <source>With these settings, the region can be filled in only one way.</source>
        <translation>Mit diesen Einstellungen lässt sich der Bereich nur auf eine Art füllen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::LookGrid</name>
    <message>
        <source>Let the seed choose</source>
        <translation>Seed wählen lassen</translation>
    </message>
    <message>
        <source>Each seed picks a palette and a tile set of its own.</source>
        <translation>Jeder Seed wählt selbst eine Palette und einen Kachelsatz.</translation>
    </message>
    <message>
        <source>Palettes by tile sets</source>
        <translation>Paletten nach Kachelsätzen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Click to change the palette and the tile set. The layout stays the same.</source>
        <translation>Ein Klick ändert Palette und Kachelsatz. Der Grundriss bleibt gleich.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Mortar</source>
        <translation>Über &amp;Mortar</translation>
    </message>
    <message>
        <source>About Mortar</source>
        <translation>Über Mortar</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Find a Command...</source>
        <translation>Befehl &amp;suchen...</translation>
    </message>
    <message>
        <source>Keyboard &amp;Shortcuts...</source>
        <translation>Tasten&amp;kürzel...</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Help on This &amp;Workspace</source>
        <translation>Hilfe zu diesem &amp;Arbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Mortar %1

Generates dungeons that are proved playable, explains why a layout was rejected, paints tile sets, and exports to Tiled and LDtk.</source>
        <translation>Mortar %1

Erzeugt nachweislich spielbare Dungeons, erklärt, warum ein Grundriss verworfen wurde, malt Kachelsätze und exportiert nach Tiled und LDtk.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::ManualWindow</name>
    <message>
        <source>List the pages that have these words. Enter goes to the next place on this page.</source>
        <translation>Die Seiten auflisten, die diese Wörter enthalten. Enter springt zur nächsten Fundstelle auf dieser Seite.</translation>
    </message>
    <message>
        <source>The pages of the manual.</source>
        <translation>Die Seiten des Handbuchs.</translation>
    </message>
    <message>
        <source>Mortar Manual</source>
        <translation>Mortar-Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Go back to the page before.</source>
        <translation>Zur vorigen Seite zurückgehen.</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::MapEditor</name>
    <message>
        <source>The dungeon is pinned now, and is saved with the project.</source>
        <translation>Der Dungeon ist jetzt angeheftet und wird mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Lock rooms</source>
        <translation>Räume sperren</translation>
    </message>
    <message>
        <source>Unlock rooms</source>
        <translation>Räume entsperren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Delete objects</source>
        <translation>Objekte löschen</translation>
    </message>
    <message>
        <source>The selected rooms are locked.</source>
        <translation>Die ausgewählten Räume sind gesperrt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add room</source>
        <translation>Raum hinzufügen</translation>
    </message>
    <message>
        <source>Add stairs</source>
        <translation>Treppe hinzufügen</translation>
    </message>
    <message>
        <source>Join rooms</source>
        <translation>Räume verbinden</translation>
    </message>
    <message>
        <source>Duplicate objects</source>
        <translation>Objekte duplizieren</translation>
    </message>
    <message>
        <source>Update from the recipe</source>
        <translation>Aus dem Rezept aktualisieren</translation>
    </message>
    <message>
        <source>The dungeon now has the recipe&apos;s rules and settings. Its rooms change only when you reroll them.</source>
        <translation>Der Dungeon hat jetzt die Regeln und Einstellungen des Rezepts. Seine Räume ändern sich erst, wenn sie neu gewürfelt werden.</translation>
    </message>
    <message>
        <source>Rerolling... Esc cancels.</source>
        <translation>Wird gewürfelt... Esc bricht ab.</translation>
    </message>
    <message>
        <source>Reroll layout</source>
        <translation>Lage neu würfeln</translation>
    </message>
    <message>
        <source>Reroll contents</source>
        <translation>Inhalt neu würfeln</translation>
    </message>
    <message>
        <source>Reroll the rest</source>
        <translation>Rest neu würfeln</translation>
    </message>
    <message>
        <source>Finish layout</source>
        <translation>Grundriss fertigstellen</translation>
    </message>
</context>
<context>
    <name>mortar::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Generating...</source>
        <translation>Wird erzeugt...</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>Kachel %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A pinned dungeon, of seed %1.</source>
        <translation>Ein angehefteter Dungeon, von Seed %1.</translation>
    </message>
    <message>
        <source>The recipe has errors, which the Recipe workspace lists. This dungeon is from before they were made.</source>
        <translation>Das Rezept hat Fehler, die der Arbeitsbereich Rezept auflistet. Dieser Dungeon stammt aus der Zeit davor.</translation>
    </message>
    <message>
        <source>This is the seed&apos;s dungeon without your edits. The edited one is under Verdict &gt; Pinned.</source>
        <translation>Dies ist der Dungeon des Seeds ohne Ihre Änderungen. Der bearbeitete steht unter Urteil &gt; Angeheftet.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::MappingDialog</name>
    <message>
        <source>Map %1 onto the Ramps</source>
        <translation>%1 den Farbrampen zuordnen</translation>
    </message>
    <message>
        <source>Select a shade on the left, and then the colour that it should have:</source>
        <translation>Links eine Stufe wählen, dann ihre Farbe:</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Minimap</name>
    <message>
        <source>An overview, with a frame around the part that you see. Click to go there.</source>
        <translation>Eine Übersicht, mit einem Rahmen um den sichtbaren Teil. Ein Klick führt dorthin.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::MoveMarks</name>
    <message>
        <source>%1 (with %2)</source>
        <translation>%1 (mit %2)</translation>
    </message>
    <message>
        <source>From the socket %1, no other can be reached.</source>
        <translation>Vom Anschluss %1 ist kein anderer erreichbar.</translation>
    </message>
    <message>
        <source>From the socket %1, a player gets to: %2.</source>
        <translation>Vom Anschluss %1 kommt ein Spieler nach: %2.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PackDialog</name>
    <message>
        <source>The pack. Its tile sheets go beside it.</source>
        <translation>Das Paket. Seine Kachelbögen kommen daneben.</translation>
    </message>
    <message>
        <source>The files that will be written.</source>
        <translation>Die Dateien, die geschrieben werden.</translation>
    </message>
    <message>
        <source>Export for a Game</source>
        <translation>Für ein Spiel exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse...</source>
        <translation>&amp;Durchsuchen...</translation>
    </message>
    <message>
        <source>Choose the file.</source>
        <translation>Die Datei wählen.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Write all of these files.</source>
        <translation>Alle diese Dateien schreiben.</translation>
    </message>
    <message>
        <source>Pack (*.pack)</source>
        <translation>Paket (*.pack)</translation>
    </message>
    <message>
        <source>Preparing...</source>
        <translation>Wird vorbereitet...</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>All built-in &amp;looks</source>
        <translation>&amp;Jedes eingebaute Aussehen</translation>
    </message>
    <message>
        <source>Write a sheet for each tile set and palette, so that they change with the seed or as the game chooses.</source>
        <translation>Für jeden Kachelsatz und jede Palette einen Bogen schreiben, damit sie mit dem Seed wechseln oder das Spiel wählen kann.</translation>
    </message>
    <message>
        <source>A seed fails after this many rejected attempts. A game can set a lower limit.</source>
        <translation>Ein Seed scheitert nach so vielen verworfenen Versuchen. Ein Spiel kann eine niedrigere Grenze setzen.</translation>
    </message>
    <message>
        <source>Attempts for each seed</source>
        <translation>Versuche je Seed</translation>
    </message>
    <message>
        <source>With a pack, the library libmortar generates this recipe&apos;s dungeons while your game runs. A seed gives the same dungeon there as here, without your edits by hand.</source>
        <translation>Mit einem Paket erzeugt libmortar die Dungeons dieses Rezepts, während das Spiel läuft. Ein Seed ergibt dort denselben Dungeon wie hier, ohne Änderungen von Hand.</translation>
    </message>
    <message>
        <source>Timing some seeds, as a game would generate them...</source>
        <translation>Einige Seeds werden gemessen, wie ein Spiel sie erzeugen würde...</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PalettePanel</name>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Change this entry&apos;s colour, and so every pixel that uses it.</source>
        <translation>Die Farbe dieses Eintrags ändern und damit jedes Pixel, das ihn verwendet.</translation>
    </message>
    <message>
        <source>Add a colour at the end.</source>
        <translation>Eine Farbe am Ende hinzufügen.</translation>
    </message>
    <message>
        <source>%1, true colour</source>
        <translation>%1, Echtfarben</translation>
    </message>
    <message>
        <source>Edit colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>The palette is full.</source>
        <translation>Die Palette ist voll.</translation>
    </message>
    <message>
        <source>Add colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Move colour</source>
        <translation>Farbe verschieben</translation>
    </message>
    <message>
        <source>Build Ramp</source>
        <translation>Farbrampe erstellen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Build ramp</source>
        <translation>Farbrampe erstellen</translation>
    </message>
    <message>
        <source>What the left button paints.</source>
        <translation>Was die linke Taste malt.</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>Click a colour for the pen, right-click for the second pen, or double-click to edit it.</source>
        <translation>Ein Klick wählt die Farbe des Stifts, ein Rechtsklick die des zweiten, ein Doppelklick bearbeitet sie.</translation>
    </message>
    <message>
        <source>What the right button paints. If it has no colour, it erases.</source>
        <translation>Was die rechte Taste malt. Ohne Farbe radiert sie.</translation>
    </message>
    <message>
        <source>Add a ramp: new colours that blend from this one to another.</source>
        <translation>Eine Farbrampe hinzufügen: neue Farben, die von dieser zu einer anderen übergehen.</translation>
    </message>
    <message>
        <source>Move this colour one place towards the start. The image does not change.</source>
        <translation>Diesen Eintrag nach vorn schieben. Die Pixel behalten ihr Aussehen.</translation>
    </message>
    <message>
        <source>Move this colour one place towards the end. The image does not change.</source>
        <translation>Diesen Eintrag nach hinten schieben. Die Pixel behalten ihr Aussehen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PartPalette</name>
    <message>
        <source>The recipe&apos;s parts, and then the built-in ones.</source>
        <translation>Die Teile des Rezepts, dann die eingebauten.</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (eingebaut)</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PinList</name>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Take this dungeon out of the project.</source>
        <translation>Diesen Dungeon aus dem Projekt nehmen.</translation>
    </message>
    <message>
        <source>Pinned dungeons</source>
        <translation>Angeheftete Dungeons</translation>
    </message>
    <message>
        <source>%1
Seed %2</source>
        <translation>%1
Seed %2</translation>
    </message>
    <message>
        <source>Click a dungeon to show it.</source>
        <translation>Einen Dungeon anklicken, um ihn anzuzeigen.</translation>
    </message>
    <message>
        <source>%1
Seed %2, edited</source>
        <translation>%1
Seed %2, bearbeitet</translation>
    </message>
    <message>
        <source>Press Pin to keep a dungeon. It is saved with the project, and changes only when you edit it.</source>
        <translation>Anheften behält einen Dungeon. Er wird ganz gespeichert und ändert sich nur durch Bearbeiten.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PresetStrip</name>
    <message>
        <source>Save Preset</source>
        <translation>Vorgabe speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>my stones</source>
        <translation>meine Steine</translation>
    </message>
    <message>
        <source>Click a kind of stones. The built-in ones are scaled to the sheet&apos;s tile size.</source>
        <translation>Eine Steinart anklicken. Die eingebauten werden auf die Kachelgröße des Bogens skaliert.</translation>
    </message>
    <message>
        <source>Select one of your own presets to remove.</source>
        <translation>Zum Entfernen eine eigene Vorgabe wählen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PreviewPanel</name>
    <message>
        <source>In a Room</source>
        <translation>Im Raum</translation>
    </message>
    <message>
        <source>3x3</source>
        <translation>3x3</translation>
    </message>
    <message>
        <source>Use in Dungeon</source>
        <translation>Für Dungeon nutzen</translation>
    </message>
    <message>
        <source>Draw the whole dungeon with this sheet.</source>
        <translation>Den ganzen Dungeon mit diesem Bogen zeichnen.</translation>
    </message>
    <message>
        <source>Paint directly in this room, with the current tool.</source>
        <translation>Mit dem gewählten Werkzeug im Raum malen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::ProjectFiles</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Empty Recipe</source>
        <translation>&amp;Leeres Rezept</translation>
    </message>
    <message>
        <source>My Dungeon</source>
        <translation>Mein Dungeon</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>Ö&amp;ffnen...</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As...</source>
        <translation>Projekt speichern &amp;unter...</translation>
    </message>
    <message>
        <source>Open recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Die Änderungen an diesem Projekt speichern?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Mortar project (*.mortar)</source>
        <translation>Mortar-Projekt (*.mortar)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>%1 is gone, or no longer holds this project. Save it again?</source>
        <translation>%1 ist verschwunden oder enthält dieses Projekt nicht mehr. Erneut speichern?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving replaces those changes.</source>
        <translation>Ein anderes Programm hat %1 geändert. Speichern ersetzt diese Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Speichern &amp;unter...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Projects, recipes, dungeons, rooms, sheets and palettes</source>
        <translation>Projekte, Rezepte, Dungeons, Räume, Bögen und Paletten</translation>
    </message>
    <message>
        <source>Start a new project, or replace the recipe of %1?</source>
        <translation>Ein neues Projekt beginnen oder das Rezept von %1 ersetzen?</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
</context>
<context>
    <name>mortar::ui::PropertyDialog</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>&amp;New Property...</source>
        <translation>&amp;Neue Eigenschaft...</translation>
    </message>
    <message>
        <source>Delete this property from the whole recipe.</source>
        <translation>Diese Eigenschaft aus dem ganzen Rezept löschen.</translation>
    </message>
    <message>
        <source>New Property</source>
        <translation>Neue Eigenschaft</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahlwerte</translation>
    </message>
    <message>
        <source>easy, normal, hard</source>
        <translation>leicht, normal, schwer</translation>
    </message>
    <message>
        <source>This recipe has no properties yet. Press New Property to add one.</source>
        <translation>Dieses Rezept hat noch keine Eigenschaften. Zum Anlegen „Neue Eigenschaft“ drücken.</translation>
    </message>
    <message>
        <source>Add a property. Every room, link and object of this recipe can then have it.</source>
        <translation>Eine Eigenschaft hinzufügen. Jeder Raum, jede Verbindung und jedes Objekt dieses Rezepts kann sie dann haben.</translation>
    </message>
    <message>
        <source>Tick the properties that this item has. A property has the same type throughout the recipe.</source>
        <translation>Die Eigenschaften ankreuzen, die hier gelten. Ein Name hat im ganzen Rezept einen Typ.</translation>
    </message>
    <message>
        <source>Whether this item has the property.</source>
        <translation>Ob die Eigenschaft hier gilt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::QuickSearch</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words, or press Esc.</source>
        <translation>Nichts passt. Weniger Wörter versuchen oder Esc drücken.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RecipeEditor</name>
    <message>
        <source>Not changed: %1</source>
        <translation>Nicht geändert: %1</translation>
    </message>
    <message>
        <source>Change properties</source>
        <translation>Eigenschaften ändern</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RecipeForm</name>
    <message>
        <source>Change %1</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>The limit.</source>
        <translation>Die Grenze.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Add...</source>
        <translation>Hinzufügen...</translation>
    </message>
    <message>
        <source>Values of your own for your game. They are exported as Tiled properties, LDtk fields and JSON.</source>
        <translation>Eigene Werte für das Spiel. Sie werden als Tiled-Eigenschaften, LDtk-Felder und JSON exportiert.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RecipeWorkspace</name>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Neuer Seed</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Save Re&amp;cipe Alone...</source>
        <translation>Nur &amp;Rezept speichern...</translation>
    </message>
    <message>
        <source>&amp;Add Room</source>
        <translation>Neuer &amp;Raum</translation>
    </message>
    <message>
        <source>&amp;Link...</source>
        <translation>&amp;Verbinden...</translation>
    </message>
    <message>
        <source>&amp;Rename Room</source>
        <translation>Raum &amp;umbenennen</translation>
    </message>
    <message>
        <source>Make It the &amp;Start</source>
        <translation>Zum &amp;Start machen</translation>
    </message>
    <message>
        <source>Make It the E&amp;xit</source>
        <translation>Zum Aus&amp;gang machen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipe (*.json)</source>
        <translation>Rezept (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Spawns</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Space &amp;Evenly</source>
        <translation>&amp;Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Ver&amp;doppeln</translation>
    </message>
    <message>
        <source>Align in a &amp;Row</source>
        <translation>In einer &amp;Zeile ausrichten</translation>
    </message>
    <message>
        <source>Align in a Co&amp;lumn</source>
        <translation>In einer S&amp;palte ausrichten</translation>
    </message>
    <message>
        <source>&amp;Find a Room...</source>
        <translation>Raum &amp;suchen...</translation>
    </message>
    <message>
        <source>Settings</source>
        <comment>short</comment>
        <translation>Setup</translation>
    </message>
    <message>
        <source>Type a room&apos;s name, tag or key</source>
        <translation>Name, Tag oder Schlüssel eines Raums tippen</translation>
    </message>
    <message>
        <source>Make a &amp;Part...</source>
        <translation>Teil &amp;bilden...</translation>
    </message>
    <message>
        <source>Make a Ro&amp;w of Parts...</source>
        <translation>Rei&amp;he von Teilen bilden...</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Open the sample dungeon in the Dungeon workspace.</source>
        <translation>Das Beispiel im Arbeitsbereich Dungeon öffnen.</translation>
    </message>
    <message>
        <source>Add a room, with a link to it from the selected room.</source>
        <translation>Einen Raum hinzufügen, mit einer Verbindung vom gewählten Raum.</translation>
    </message>
    <message>
        <source>Link two rooms. You can also drag from a room&apos;s dot to another room.</source>
        <translation>Zwei Räume verbinden. Das geht auch durch Ziehen vom Punkt eines Raums zu einem anderen.</translation>
    </message>
    <message>
        <source>Select the Room&apos;s Next Lin&amp;k</source>
        <translation>Nächste Verbindung des Raums &amp;wählen</translation>
    </message>
    <message>
        <source>Remove the selected rooms, or the link.</source>
        <translation>Die gewählten Räume oder die Verbindung entfernen.</translation>
    </message>
    <message>
        <source>Tidy the graph, with the start at the top.</source>
        <translation>Den Graphen neu anordnen, vom Start abwärts.</translation>
    </message>
    <message>
        <source>Turn the selected rooms into a part, which any link can then use.</source>
        <translation>Die gewählten Räume werden zu einem Teil, das aus jeder Verbindung wachsen kann.</translation>
    </message>
    <message>
        <source>Turn the selected link into a row of parts, which are picked anew for each dungeon.</source>
        <translation>Die gewählte Verbindung wird zu Teilen, die für jeden Dungeon neu gezogen werden.</translation>
    </message>
    <message>
        <source>Copy the selected rooms, with the links between them.</source>
        <translation>Die gewählten Räume mit den Verbindungen zwischen ihnen kopieren.</translation>
    </message>
    <message>
        <source>Change the selected room or link.</source>
        <translation>Den gewählten Raum oder die gewählte Verbindung ändern.</translation>
    </message>
    <message>
        <source>Give each seed a different graph, built from small parts.</source>
        <translation>Kleine Graphen, aus denen für jeden Seed eine andere Mission wächst.</translation>
    </message>
    <message>
        <source>Conditions that every layout must meet.</source>
        <translation>Bedingungen, die jeder Grundriss erfüllen muss.</translation>
    </message>
    <message>
        <source>Which keys are used up, and where they may lie.</source>
        <translation>Welche Schlüssel verbraucht werden und wo sie liegen können.</translation>
    </message>
    <message>
        <source>Paint the walls, furniture and objects of rooms.</source>
        <translation>Wände, Einrichtung und Objekte von Räumen malen.</translation>
    </message>
    <message>
        <source>Which enemies and items appear, and how often.</source>
        <translation>Welche Gegner und Dinge vorkommen, und wie oft.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Make a series of levels from one recipe, with parameters such as the depth.</source>
        <translation>Mit Parametern wie der Tiefe eine Reihe von Leveln aus einem Rezept machen.</translation>
    </message>
    <message>
        <source>Settings for the whole recipe.</source>
        <translation>Was für das ganze Rezept gilt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Recovery</name>
    <message>
        <source>Autosave failed, so save soon. %1</source>
        <translation>Automatisches Speichern ist fehlgeschlagen, daher bald speichern. %1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Später fragen</translation>
    </message>
    <message>
        <source>Mortar did not close properly. There is unsaved work from %1, on a project that has no file yet.</source>
        <translation>Mortar wurde nicht richtig beendet. Es gibt ungespeicherte Arbeit von %1 an einem Projekt, das noch keine Datei hat.</translation>
    </message>
    <message>
        <source>Mortar did not close properly. There is unsaved work from %1 on %2.</source>
        <translation>Mortar wurde nicht richtig beendet. Es gibt ungespeicherte Arbeit von %1 an %2.</translation>
    </message>
    <message>
        <source>That file has changed since. Recovering leaves it as it is, and saving asks first.</source>
        <translation>Diese Datei hat sich seitdem geändert. Das Wiederherstellen lässt sie, wie sie ist, und das Speichern fragt zuerst.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RoleList</name>
    <message>
        <source>What each tile is for in a dungeon. A role without tiles is drawn with built-in ones.</source>
        <translation>Wofür jede Kachel im Dungeon dient. Eine Rolle ohne Kacheln wird mit eingebauten gezeichnet.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RolePanel</name>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Assign role</source>
        <translation>Rolle zuweisen</translation>
    </message>
    <message>
        <source>Clear role</source>
        <translation>Rolle leeren</translation>
    </message>
    <message>
        <source>Change weight</source>
        <translation>Gewicht ändern</translation>
    </message>
    <message>
        <source>One block</source>
        <translation>Ein Block</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Standfläche</translation>
    </message>
    <message>
        <source>A block for &quot;%1&quot; may have up to %2 tiles.</source>
        <translation>Ein Block für „%1“ darf bis zu %2 Kacheln haben.</translation>
    </message>
    <message>
        <source>Type part of a role&apos;s name.</source>
        <translation>Geben Sie einen Teil des Rollennamens ein.</translation>
    </message>
    <message>
        <source>Find a role</source>
        <translation>Rolle suchen</translation>
    </message>
    <message>
        <source>How often the selected tiles are used, relative to the other variants of their role.</source>
        <translation>Wie oft die gewählten Kacheln neben den anderen Varianten ihrer Rolle gezeichnet werden.</translation>
    </message>
    <message>
        <source>The selected tiles together are one picture. Otherwise each is a variant.</source>
        <translation>Die gewählten Kacheln sind ein Bild und keine Varianten.</translation>
    </message>
    <message>
        <source>How many of the block&apos;s columns stand on the ground.</source>
        <translation>Wie viele Kacheln des Blocks in der Breite auf dem Boden stehen.</translation>
    </message>
    <message>
        <source>How many of the block&apos;s rows stand on the ground. The rows above them are drawn over the player.</source>
        <translation>Wie viele seiner Zeilen auf dem Boden stehen. Die darüber werden über dem Spieler gezeichnet.</translation>
    </message>
    <message>
        <source>Use the selected tiles for this role, in place of those that it has.</source>
        <translation>Diese Rolle mit den gewählten Kacheln zeichnen.</translation>
    </message>
    <message>
        <source>Add the selected tiles to this role, as variants.</source>
        <translation>Die gewählten Kacheln dieser Rolle als Varianten hinzufügen.</translation>
    </message>
    <message>
        <source>Use the built-in tiles for this role again.</source>
        <translation>Diese Rolle wieder mit eingebauten Kacheln zeichnen.</translation>
    </message>
    <message>
        <source>Each variant of &quot;%1&quot; has %2 tiles. Select that many, or press Assign.</source>
        <translation>Jede Variante von „%1“ hat %2 Kacheln. Wählen Sie ebenso viele, oder drücken Sie Zuweisen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RoomPreview</name>
    <message>
        <source>Click anything to find its tile on the sheet.</source>
        <translation>Klicken Sie etwas an, um seine Kachel auf dem Bogen zu finden.</translation>
    </message>
    <message>
        <source>That is built-in art. To replace it, assign tiles of your own to its role under Roles.</source>
        <translation>Das ist eingebaute Grafik. Geben Sie ihrer Rolle unter Rollen eigene Kacheln.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RoomsEditor</name>
    <message>
        <source>Declare a way</source>
        <translation>Weg erklären</translation>
    </message>
    <message>
        <source>Not changed, because the socket does not fit: %1</source>
        <translation>Nicht geändert, da kein solcher Anschluss passt: %1</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RoomsWorkspace</name>
    <message>
        <source>R&amp;ooms</source>
        <translation>Rä&amp;ume</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Add &amp;File...</source>
        <translation>&amp;Datei hinzufügen...</translation>
    </message>
    <message>
        <source>An LDtk project, or a Tiled map or world.</source>
        <translation>Ein LDtk-Projekt, oder eine Karte oder Welt aus Tiled.</translation>
    </message>
    <message>
        <source>Add F&amp;older...</source>
        <translation>&amp;Ordner hinzufügen...</translation>
    </message>
    <message>
        <source>A folder of Tiled maps.</source>
        <translation>Ein Ordner mit Tiled-Karten.</translation>
    </message>
    <message>
        <source>&amp;Remove Source</source>
        <translation>Quelle &amp;entfernen</translation>
    </message>
    <message>
        <source>Copy the &amp;Example...</source>
        <translation>&amp;Beispiel kopieren...</translation>
    </message>
    <message>
        <source>&amp;Solid Tiles</source>
        <translation>&amp;Feste Kacheln</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Use your own rooms</source>
        <translation>Eigene Räume verwenden</translation>
    </message>
    <message>
        <source>Drop an LDtk project or a folder of Tiled maps on this window. Mortar finds their doors and walls, and makes a dungeon of them. It never changes your files.</source>
        <translation>Ein LDtk-Projekt oder einen Ordner mit Tiled-Karten auf dieses Fenster ziehen. Mortar findet ihre Türen und Wände und macht einen Dungeon daraus. Die Dateien werden nie geändert.</translation>
    </message>
    <message>
        <source>Choose a File...</source>
        <translation>Datei wählen...</translation>
    </message>
    <message>
        <source>Choose a Folder...</source>
        <translation>Ordner wählen...</translation>
    </message>
    <message>
        <source>Try the Example...</source>
        <translation>Beispiel ausprobieren...</translation>
    </message>
    <message>
        <source>Copy a small set of Tiled rooms into a folder, and open it.</source>
        <translation>Ein paar Tiled-Räume in einen Ordner kopieren und öffnen.</translation>
    </message>
    <message>
        <source>Add Rooms</source>
        <translation>Räume hinzufügen</translation>
    </message>
    <message>
        <source>Add these rooms to the recipe, or start a new recipe of them alone?</source>
        <translation>Diese Räume zum Rezept hinzufügen, oder ein neues Rezept nur aus ihnen beginnen?</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;New Recipe</source>
        <translation>&amp;Neues Rezept</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add rooms</source>
        <translation>Räume hinzufügen</translation>
    </message>
    <message>
        <source>Use rooms</source>
        <translation>Räume verwenden</translation>
    </message>
    <message>
        <source>Remove source</source>
        <translation>Quelle entfernen</translation>
    </message>
    <message>
        <source>Copy the Example Into</source>
        <translation>Das Beispiel kopieren nach</translation>
    </message>
    <message>
        <source>Open recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The player&apos;s size, jump and abilities.</source>
        <translation>Größe, Sprung und Fähigkeiten des Spielers.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>The art of doors, and pictures for keys, the exit, stairs and spawns.</source>
        <translation>Die Grafik der Türen und Bilder für Schlüssel, Ausgang, Treppen und Spawns.</translation>
    </message>
    <message>
        <source>The selected prefab&apos;s sockets, tags and weight.</source>
        <translation>Der gewählte Raum: seine Anschlüsse, Tags und sein Gewicht.</translation>
    </message>
    <message>
        <source>How Mortar finds the doors and the walls in your files.</source>
        <translation>Woran die Türen und Wände der Datei erkannt werden.</translation>
    </message>
    <message>
        <source>Tint the tiles that cannot be walked on.</source>
        <translation>Einfärben, was nicht betreten werden kann.</translation>
    </message>
    <message>
        <source>Open the sample dungeon in the Dungeon workspace.</source>
        <translation>Das Beispiel im Arbeitsbereich Dungeon öffnen.</translation>
    </message>
    <message>
        <source>Few of these rooms can be crossed in a top-down game. Check Solid under Source, and Seen under Movement.</source>
        <translation>Nur wenige dieser Räume lassen sich von oben durchqueren. Prüfen Sie Fest unter Quelle und die Ansicht unter Bewegung.</translation>
    </message>
    <message>
        <source>The example is in %1. When you save one of its rooms in Tiled, the dungeon is updated.</source>
        <translation>Das Beispiel liegt in %1. Wird einer seiner Räume in Tiled gespeichert, folgt der Dungeon.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::RunView</name>
    <message>
        <source>One level for each value of the parameter. Click one to inspect it.</source>
        <translation>Ein Level für jeden Wert des Parameters. Ein Klick öffnet es.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>A parameter, such as a depth from 1 to 10, turns one recipe into a series of levels. Add one, and then click the curve button beside any number of the recipe to make that number change with it.</source>
        <translation>Ein Parameter, etwa eine Tiefe von 1 bis 10, macht aus einem Rezept eine Reihe von Leveln. Einen hinzufügen und dann auf den Kurvenknopf neben einer Zahl des Rezepts klicken, damit sie von ihm abhängt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Selection</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>mortar::ui::SocketView</name>
    <message>
        <source>Drag a socket to move it, or drag along the edge to add one.</source>
        <translation>Einen Anschluss ziehen, um ihn zu verschieben, oder am Rand entlangziehen, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>Anschluss hinzufügen</translation>
    </message>
    <message>
        <source>Move socket</source>
        <translation>Anschluss verschieben</translation>
    </message>
</context>
<context>
    <name>mortar::ui::SourceWatch</name>
    <message>
        <source>Not reloaded: %1</source>
        <translation>Nicht neu geladen: %1</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Neu geladen: %1</translation>
    </message>
    <message>
        <source>Reloaded %1. Pinned dungeons stay as they are.</source>
        <translation>%1 neu geladen. Angeheftete Dungeons bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt verwendete Dateien</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>What you open or save is listed here.</source>
        <translation>Was geöffnet oder gespeichert wird, steht hier.</translation>
    </message>
    <message>
        <source>Click what you want to do.</source>
        <translation>Anklicken, was getan werden soll.</translation>
    </message>
    <message>
        <source>Click an example to open it.</source>
        <translation>Ein Klick öffnet ein Beispiel.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a tab</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Design a Dungeon</source>
        <translation>Einen Dungeon entwerfen</translation>
    </message>
    <message>
        <source>Draw a graph of rooms, keys and locks. Mortar lays it out, and proves it playable.</source>
        <translation>Räume, Schlüssel und Schlösser zeichnen. Mortar macht ein spielbares Level daraus.</translation>
    </message>
    <message>
        <source>Use My Own Rooms</source>
        <translation>Eigene Räume verwenden</translation>
    </message>
    <message>
        <source>Make dungeons of the rooms that you have drawn in LDtk or Tiled.</source>
        <translation>Dungeons aus Räumen machen, die in LDtk oder Tiled gezeichnet wurden.</translation>
    </message>
    <message>
        <source>See Why Layouts Fail</source>
        <translation>Sehen, warum Grundrisse scheitern</translation>
    </message>
    <message>
        <source>Replay a rejected layout of the example castle, and find the change that helps most.</source>
        <translation>Einen verworfenen Grundriss abspielen und die beste Abhilfe finden.</translation>
    </message>
    <message>
        <source>Make a Tile Set</source>
        <translation>Kachelsatz erstellen</translation>
    </message>
    <message>
        <source>Let Mortar draw stone floors and walls, or paint your own tiles.</source>
        <translation>Mortar Steinböden und -wände zeichnen lassen oder eigene Kacheln malen.</translation>
    </message>
    <message>
        <source>Open...</source>
        <translation>Öffnen...</translation>
    </message>
    <message>
        <source>Open a project, LDtk or Tiled rooms, an image or a palette. You can also drop the file on this window.</source>
        <translation>Ein Projekt, LDtk- oder Tiled-Räume, ein Bild oder eine Palette öffnen. Die Datei kann auch auf dieses Fenster gezogen werden.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>It starts with three tutorials of ten minutes each.</source>
        <translation>Es ist englisch und beginnt mit drei Anleitungen von je zehn Minuten.</translation>
    </message>
    <message>
        <source>Generates dungeons that are proved playable, for Tiled, LDtk or your game.</source>
        <translation>Erzeugt nachweislich spielbare Dungeons, für Tiled, LDtk oder das eigene Spiel.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::StoneworkEditor</name>
    <message>
        <source>&amp;Replace Them</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change stonework</source>
        <translation>Mauerwerk ändern</translation>
    </message>
    <message>
        <source>New stonework would replace your own tiles for: %1. You have painted on them, or made them in another way.</source>
        <translation>Neues Mauerwerk würde die eigenen Kacheln dieses Bogens ersetzen für: %1. Sie wurden bemalt oder anders erzeugt.</translation>
    </message>
    <message>
        <source>There is no fill to repeat with other stones. Point at a region with the Pattern Fill tool, or click one.</source>
        <translation>Es gibt keine Füllung, die sich mit anderen Steinen wiederholen ließe. Mit Pattern Fill auf einen Bereich zeigen oder einen anklicken.</translation>
    </message>
    <message>
        <source>Only packed stones can be shown step by step. Set Arrangement to packed, or point at a region.</source>
        <translation>Nur gepackte Steine lassen sich schrittweise zeigen. Die Anordnung auf gepackt stellen oder auf einen Bereich zeigen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::StoneworkPanel</name>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>How far a wall&apos;s shadow reaches onto the floor, in pixels.</source>
        <translation>Wie weit der Schatten einer Wand auf den Boden reicht, in Pixeln.</translation>
    </message>
    <message>
        <source>Wall Top</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>How far a wall&apos;s outline strays from a straight line, in pixels.</source>
        <translation>Wie weit der Umriss einer Wand von der Geraden abweicht, in Pixeln.</translation>
    </message>
    <message>
        <source>Wall Face</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorgabe speichern</translation>
    </message>
    <message>
        <source>Keep these settings under a name.</source>
        <translation>Diese Einstellungen als Vorgabe unter einem Namen speichern.</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>Vorgabe entfernen</translation>
    </message>
    <message>
        <source>Whole set</source>
        <translation>Ganzer Satz</translation>
    </message>
    <message>
        <source>Make floors and walls of this kind.</source>
        <translation>Böden und Wände dieser Art erzeugen.</translation>
    </message>
    <message>
        <source>Whole tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>What the settings below apply to: the floor, a wall&apos;s top or face, or the Pattern Fill tool.</source>
        <translation>Wofür die Einstellungen darunter gelten: Boden, Oberseite oder Front einer Wand, oder das Werkzeug Pattern Fill.</translation>
    </message>
    <message>
        <source>How many different floor tiles are made. Any two of them join without a seam.</source>
        <translation>Wie viele verschiedene Bodenkacheln erzeugt werden. Je zwei passen nahtlos aneinander.</translation>
    </message>
    <message>
        <source>How many sets of the 47 wall tiles are made, so that a long wall does not repeat.</source>
        <translation>Wie viele Sätze der 47 Wandkacheln erzeugt werden, damit sich eine lange Wand nicht wiederholt.</translation>
    </message>
    <message>
        <source>The height of a wall&apos;s front, in pixels. With 0, walls are flat.</source>
        <translation>Die Höhe der Wandfront, in Pixeln. Mit 0 sind Wände flach.</translation>
    </message>
    <message>
        <source>The height of a wall&apos;s front in whole tiles. Above 0, it replaces the height in pixels.</source>
        <translation>Die Höhe der Wandfront in ganzen Kacheln. Über 0 ersetzt sie die Höhe in Pixeln.</translation>
    </message>
    <message>
        <source>Remove the selected preset.</source>
        <translation>Die gewählte Vorgabe entfernen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::StyleForm</name>
    <message>
        <source>Tight</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Use Ramp</source>
        <translation>Farbrampe</translation>
    </message>
    <message>
        <source>Vary </source>
        <translation>Varianz </translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mörtel</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>How the stones lie: packed freely, or in rows. The rows have equal bricks, blocks of uneven length (ashlar), or mixed heights.</source>
        <translation>Wie die Steine liegen: frei gepackt oder in Reihen. Die Reihen haben gleiche Ziegel, ungleich lange Quader oder gemischte Höhen.</translation>
    </message>
    <message>
        <source>Move and grow the stones afterwards, until the gaps between them are even. This is slower.</source>
        <translation>Die Steine danach verschieben und vergrößern, bis die Fugen gleichmäßig sind. Das ist langsamer.</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Colour the stones with one of the palette&apos;s ramps, such as that for wood.</source>
        <translation>Alle Farben aus einer Farbrampe der Dungeon-Palette nehmen.</translation>
    </message>
    <message>
        <source>By how many shades one stone may be lighter or darker than another.</source>
        <translation>Um wie viele Stufen ein Stein heller oder dunkler sein darf als ein anderer.</translation>
    </message>
    <message>
        <source>The colour of a wall&apos;s outline and, without shading, of each stone&apos;s.</source>
        <translation>Die Farbe des Umrisses einer Wand und, ohne Schattierung, jedes Steins.</translation>
    </message>
    <message>
        <source>The colour inside each stone, without shading.</source>
        <translation>Die Farbe im Inneren jedes Steins, ohne Schattierung.</translation>
    </message>
    <message>
        <source>The colour between the stones.</source>
        <translation>Die Farbe zwischen den Steinen.</translation>
    </message>
    <message>
        <source>Paint stones in shades from a dark colour to a light one, lit from the top left.</source>
        <translation>Steine aus einer Farbrampe malen, von links oben beleuchtet.</translation>
    </message>
    <message>
        <source>The colour of the deepest shadow.</source>
        <translation>Die Farbe des tiefsten Schattens.</translation>
    </message>
    <message>
        <source>The colour of the brightest light.</source>
        <translation>Die Farbe des hellsten Lichts.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::SurveyPanel</name>
    <message>
        <source>How many attempts are counted.</source>
        <translation>Wie viele Versuche gezählt werden.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wenn</translation>
    </message>
    <message>
        <source>Click a bar to list those attempts.</source>
        <translation>Ein Klick auf einen Balken listet diese Versuche auf.</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Save Survey Report</source>
        <translation>Statistikbericht speichern</translation>
    </message>
    <message>
        <source>%1-survey</source>
        <translation>%1-statistik</translation>
    </message>
    <message>
        <source>Report with charts (*.html)</source>
        <translation>Bericht mit Diagrammen (*.html)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Count again, or stop and keep what has been counted.</source>
        <translation>Neu zählen, oder anhalten und das Gezählte behalten.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Press Run to count</source>
        <translation>Zum Zählen starten</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Swatches</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
</context>
<context>
    <name>mortar::ui::TargetPage</name>
    <message>
        <source>My rules may be loosened</source>
        <translation>Meine Regeln dürfen gelockert werden</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Look for the fewest changes that reach the target.</source>
        <translation>Die wenigsten Änderungen suchen, die das Ziel erreichen.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The changes that were found.</source>
        <translation>Die gefundenen Änderungen.</translation>
    </message>
    <message>
        <source>% accepted</source>
        <translation>% angenommen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reach the target</source>
        <translation>Das Ziel erreichen</translation>
    </message>
    <message>
        <source>Trying changes to the recipe...</source>
        <translation>Änderungen am Rezept werden ausprobiert ...</translation>
    </message>
    <message>
        <source>The percentage of attempts that you want to be accepted.</source>
        <translation>Der Anteil der Versuche, die angenommen werden sollen.</translation>
    </message>
    <message>
        <source>Allow changes to the limits of rules, to quotas, to entrances and to the bounding box. No rule is switched off.</source>
        <translation>Änderungen an den Grenzen der Regeln, an Quoten, Eingängen und am Rahmen erlauben. Keine Regel wird abgeschaltet.</translation>
    </message>
    <message>
        <source>Make this change to the recipe. You can undo it.</source>
        <translation>Das Rezept ändern. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>Enter a target and press Find. Mortar looks for the fewest changes that reach it.</source>
        <translation>Ein Ziel nennen; Suchen findet die wenigsten Änderungen, die es erreichen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::TemplateView</name>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Paint template</source>
        <translation>Vorlage bemalen</translation>
    </message>
</context>
<context>
    <name>mortar::ui::TilePicker</name>
    <message>
        <source>Click a tile to make it the current one. Drag to select several for a role.</source>
        <translation>Klicken wählt die aktuelle Kachel. Ziehen wählt mehrere für eine Rolle.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::TilesWorkspace</name>
    <message>
        <source>&amp;Tiles</source>
        <translation>&amp;Kacheln</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Brush </source>
        <translation>Pinsel </translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>&amp;One Tile</source>
        <translation>&amp;Eine Kachel</translation>
    </message>
    <message>
        <source>Work on the current tile only.</source>
        <translation>Nur die aktuelle Kachel bearbeiten.</translation>
    </message>
    <message>
        <source>&amp;Wrap</source>
        <translation>Naht&amp;los</translation>
    </message>
    <message>
        <source>&amp;Pixel Grid</source>
        <translation>&amp;Pixelraster</translation>
    </message>
    <message>
        <source>Tile &amp;Grid</source>
        <translation>Kachel&amp;raster</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>There is no image on the clipboard.</source>
        <translation>Die Zwischenablage enthält kein Bild.</translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>Auswahl &amp;löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>Auswahl a&amp;ufheben</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Othe&amp;r Stones</source>
        <translation>Andere &amp;Steine</translation>
    </message>
    <message>
        <source>Show Me &amp;How...</source>
        <translation>&amp;Vorführen...</translation>
    </message>
    <message>
        <source>&amp;New Sheet...</source>
        <translation>&amp;Neuer Bogen...</translation>
    </message>
    <message>
        <source>&amp;Copy a Built-in Tile Set</source>
        <translation>Eingebauten Kachelsatz &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Import Sheet...</source>
        <translation>Bogen &amp;importieren...</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>Bogen importieren</translation>
    </message>
    <message>
        <source>Sheet Name and Si&amp;ze...</source>
        <translation>Bogenname und -g&amp;röße...</translation>
    </message>
    <message>
        <source>Remove Sheet</source>
        <translation>Bogen entfernen</translation>
    </message>
    <message>
        <source>Save S&amp;heet...</source>
        <translation>Bo&amp;gen speichern...</translation>
    </message>
    <message>
        <source>No palette has been imported</source>
        <translation>Keine Palette importiert</translation>
    </message>
    <message>
        <source>Import &amp;Palette...</source>
        <translation>&amp;Palette importieren...</translation>
    </message>
    <message>
        <source>Import Palette</source>
        <translation>Palette importieren</translation>
    </message>
    <message>
        <source>&amp;Export Sheet&apos;s Palette...</source>
        <translation>Palette des Bogens e&amp;xportieren...</translation>
    </message>
    <message>
        <source>&amp;Keep Sheet&apos;s Palette in the Project</source>
        <translation>Palette des Bogens im Pr&amp;ojekt behalten</translation>
    </message>
    <message>
        <source>Change Palette &amp;Mapping</source>
        <translation>Paletten&amp;zuordnung ändern</translation>
    </message>
    <message>
        <source>Remove Palette</source>
        <translation>Palette entfernen</translation>
    </message>
    <message>
        <source>Reco&amp;lour Sheet</source>
        <translation>Bogen &amp;umfärben</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Stonework</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Autotiles</source>
        <translation>Autotiles</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>The sheet being painted.</source>
        <translation>Der Bogen, der bemalt wird.</translation>
    </message>
    <message>
        <source>%1 (%2 px)</source>
        <translation>%1 (%2 px)</translation>
    </message>
    <message>
        <source>The size of pencil, eraser, line, rectangle and ellipse.</source>
        <translation>Die Größe von Stift, Radierer, Linie, Rechteck und Ellipse.</translation>
    </message>
    <message>
        <source>Swap the Pens</source>
        <translation>Stifte tauschen</translation>
    </message>
    <message>
        <source>Pixel-Perfect</source>
        <translation>Pixelgenau</translation>
    </message>
    <message>
        <source>Shading Ink</source>
        <translation>Schattieren</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Strokes are mirrored about the middle of the tile, or of the selection.</source>
        <translation>Striche werden an der Mitte der Kachel oder der Auswahl gespiegelt.</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>&amp;Stonework</source>
        <translation>&amp;Mauerwerk</translation>
    </message>
    <message>
        <source>Make &amp;Floors</source>
        <translation>&amp;Böden erzeugen</translation>
    </message>
    <message>
        <source>Make &amp;Walls</source>
        <translation>&amp;Wände erzeugen</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>&amp;New Layer</source>
        <translation>&amp;Neue Ebene</translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation>Ebene &amp;entfernen</translation>
    </message>
    <message>
        <source>Move Layer &amp;Up</source>
        <translation>Ebene nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Layer &amp;Down</source>
        <translation>Ebene nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Merge Layer Down</source>
        <translation>Nach unten &amp;vereinen</translation>
    </message>
    <message>
        <source>Images, Aseprite files and Tiled tilesets</source>
        <translation>Bilder, Aseprite-Dateien und Tiled-Kachelsätze</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>&amp;Palette</translation>
    </message>
    <message>
        <source>Paint &amp;in Palette</source>
        <translation>&amp;In Palette malen</translation>
    </message>
    <message>
        <source>What the tiles are for in a dungeon.</source>
        <translation>Wozu die Kacheln im Dungeon dienen.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>Gefüllte Formen</translation>
    </message>
    <message>
        <source>Rectangles and ellipses are filled.</source>
        <translation>Rechtecke und Ellipsen werden gefüllt.</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Rastern</translation>
    </message>
    <message>
        <source>Du&amp;plicate Layer</source>
        <translation>Ebene du&amp;plizieren</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Let Mortar draw stone floors and walls, and set up the Pattern Fill tool.</source>
        <translation>Mortar Steinböden und -wände zeichnen lassen und das Werkzeug Pattern Fill einstellen.</translation>
    </message>
    <message>
        <source>Make the 47 tiles of a wall from a few pieces that you paint.</source>
        <translation>Die 47 Kacheln einer Wand aus wenigen selbst gemalten Stücken erzeugen.</translation>
    </message>
    <message>
        <source>Animate a tile or a block.</source>
        <translation>Eine Kachel oder einen Block animieren.</translation>
    </message>
    <message>
        <source>Fill a region with the one largest shape that fits in it.</source>
        <translation>Einen Bereich mit der einen größten Form füllen, die hineinpasst.</translation>
    </message>
    <message>
        <source>With a brush of one pixel, leave out the corner pixels that would make a line look thick.</source>
        <translation>Ein Stift von einem Pixel lässt die Ecken aus, die seine Linie verdicken würden.</translation>
    </message>
    <message>
        <source>The left button makes a pixel one shade lighter within its ramp, and the right button one shade darker.</source>
        <translation>Die linke Taste hellt ein Pixel um eine Stufe seiner Rampe auf, die rechte dunkelt es ab.</translation>
    </message>
    <message>
        <source>Paint a checkerboard: every other pixel gets the second pen&apos;s colour, or stays as it is if that has none.</source>
        <translation>Ein Schachbrett malen: Jedes zweite Pixel bekommt die Farbe des zweiten Stifts oder bleibt, wenn dieser keine hat.</translation>
    </message>
    <message>
        <source>Painting past one edge of the selection, the tile or the sheet goes on at the opposite edge, so that it repeats without a seam.</source>
        <translation>Was über einen Rand der Auswahl, der Kachel oder des Bogens gemalt wird, geht am Rand gegenüber weiter, sodass es sich nahtlos wiederholt.</translation>
    </message>
    <message>
        <source>Repeat the last Pattern Fill with other random stones. If there is none, do so for the sheet&apos;s floors and walls.</source>
        <translation>Das letzte Pattern Fill mit anderen zufälligen Steinen wiederholen. Gibt es keines, dann die Böden und Wände des Bogens.</translation>
    </message>
    <message>
        <source>See step by step how Pattern Fill packs the region under the pointer, or the last one that you filled.</source>
        <translation>Die Füllung unter dem Zeiger oder die letzte Schritt für Schritt ansehen.</translation>
    </message>
    <message>
        <source>Save the sheet as a PNG image or a Tiled tileset.</source>
        <translation>Den Bogen als PNG-Bild oder Tiled-Kachelsatz speichern.</translation>
    </message>
    <message>
        <source>Convert Sheet to Indexed Colo&amp;urs</source>
        <translation>Bogen in indizierte &amp;Farben umwandeln</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Timeline</name>
    <message>
        <source>Drag to replay this attempt, one tried place at a time.</source>
        <translation>Ziehen, um diesen Versuch Stelle für Stelle abzuspielen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::VerdictPanel</name>
    <message>
        <source>Pinned: seed %1</source>
        <translation>Angeheftet: Seed %1</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>Bearbeitet: %1</translation>
    </message>
    <message>
        <source>Click a rule to mark on the map what it measured.</source>
        <translation>Eine Regel anklicken, um ihren Befund auf der Karte zu markieren.</translation>
    </message>
    <message>
        <source>%1
In reports and on the command line, this check is called &quot;%2&quot;.</source>
        <translation>%1
In Berichten und auf der Kommandozeile heißt diese Prüfung „%2“.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::WalkStepper</name>
    <message>
        <source>One door back.</source>
        <translation>Eine Tür zurück.</translation>
    </message>
    <message>
        <source>One door on.</source>
        <translation>Eine Tür weiter.</translation>
    </message>
    <message>
        <source>Play or pause the steps by which a player gets stuck.</source>
        <translation>Den Weg abspielen oder anhalten, auf dem ein Spieler stecken bleibt.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::WhatIfPage</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the recipe as it is.</source>
        <translation>Zum aktuellen Rezept zurückkehren.</translation>
    </message>
    <message>
        <source>Apply what-if</source>
        <translation>Was-wenn anwenden</translation>
    </message>
    <message>
        <source>Feature chance</source>
        <translation>Feature-Chance</translation>
    </message>
    <message>
        <source>Exit tries</source>
        <translation>Proben/Ausgang</translation>
    </message>
    <message>
        <source>Whether this rule rejects attempts.</source>
        <translation>Ob diese Regel Versuche verwirft.</translation>
    </message>
    <message>
        <source>The rule&apos;s limit.</source>
        <translation>Die Grenze der Regel.</translation>
    </message>
    <message>
        <source>at least </source>
        <translation>mind. </translation>
    </message>
    <message>
        <source>at most </source>
        <translation>max. </translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 on the same %2 attempts.</source>
        <translation>%1 bei denselben %2 Versuchen.</translation>
    </message>
    <message>
        <source>Nothing counted</source>
        <translation>Nichts gezählt</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Never twice in a row</source>
        <translation>Nie zweimal in Folge</translation>
    </message>
    <message>
        <source>Unused sockets</source>
        <translation>Freie Anschlüsse</translation>
    </message>
    <message>
        <source>How many more fillers each link may have.</source>
        <translation>Wie viele Füllräume mehr jede Verbindung haben darf.</translation>
    </message>
    <message>
        <source>More fillers</source>
        <translation>Mehr Füllräume</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Filler sizes</source>
        <translation>Füllraumgrößen</translation>
    </message>
    <message>
        <source>Make this change to the recipe. You can undo it.</source>
        <translation>Das Rezept ändern. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>How many places are tried for a room before the attempt is cornered.</source>
        <translation>Wie viele Stellen für einen Raum probiert werden, bevor der Versuch festgefahren ist.</translation>
    </message>
    <message>
        <source>restart gives up when a room does not fit. backtrack removes rooms and tries again.</source>
        <translation>restart gibt auf, wenn ein Raum nicht passt. backtrack entfernt Räume und versucht es erneut.</translation>
    </message>
    <message>
        <source>Whether the rooms are packed closely together or reach far out.</source>
        <translation>Ob die Räume dicht beieinander liegen oder weit ausgreifen.</translation>
    </message>
    <message>
        <source>The width and the height that the layout must fit in.</source>
        <translation>Breite und Höhe, in die der Grundriss passen muss.</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>The chance that a chunk of a filler gets water or coin blocks.</source>
        <translation>Die Chance, dass ein Chunk eines Füllraums Wasser oder Münzen enthält.</translation>
    </message>
    <message>
        <source>What happens to a socket that gets no door.</source>
        <translation>Was aus einem Anschluss wird, der keine Tür bekommt.</translation>
    </message>
    <message>
        <source>Switch a rule off or change a number, and see how many of the same attempts are then accepted.</source>
        <translation>Eine Regel ausschalten oder eine Zahl ändern und die neue Annahmequote bei denselben Versuchen sehen.</translation>
    </message>
</context>
<context>
    <name>mortar::ui::Workspace</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>Seiten&amp;leiste</translation>
    </message>
    <message>
        <source>&amp;Show the Panel</source>
        <translation>Seitenleiste &amp;zeigen</translation>
    </message>
</context>
</TS>
