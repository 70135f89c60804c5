- role: routine
  kind: {en: deposition, es: declaración}
  date: 1532-04-14
  register: testimony
  title: {en: "Deposition of the boy who rowed the letters", es: "Declaración del muchacho que llevaba las cartas"}
  summary:
    en: A grummet of the Garza tells of his day in the skiff between the two commanders.
    es: Un grumete de la Garza cuenta su día en el esquife entre los dos jefes.
  text:
    en: |
      In the sail shed, on the fourth day of the hearing, there was brought in a grummet of the Garza who is called Tinín and knows of no other name. Being asked his age, he said that he was born the year that the bridge fell. Being asked whether he understood what an oath is, he said that it is what the boatswain says. The chaplain having taken him aside for a little, he was sworn, and was given a keg to stand on, and declared as follows in his own words, which the court directed me not to improve.

      I did not know that it was a rising. I was woken up and given a rag to put on my arm and I thought that it was for a saint. Everybody was being very polite and there was bacon. In the morning the ensign looked along the deck and asked who was the least use, and they all said me, so he told me to get into the skiff and take a paper to the general, and that if they fired on me it would be a great help to the cause. I said that I would do my best.

      It is not far but the tide goes across. I held up the stick with my knees. When I got near the flagship there were a great many crossbows looking over the side, and I said do not shoot, I am the least use, and someone laughed and was told to stop. They pulled me up by the collar. The general was smaller than I had thought and had a drip on his nose like anybody. He asked me if I had had breakfast, and I had, but I said no, and that is the only lie that I have told in this business.

      Asked how many times he crossed, he said that it was seven or nine, an odd number anyway, because he finished on the wrong side. Asked whether he read the papers, he said that he cannot, but that he could tell how it was going by the weight, because Captain Salcedo's got longer every time and the general's got shorter, and the last was only a strip. At this point the court had read over to him what other witnesses have said of those days, to see whether he would contradict any of it.

      {register}

      He said that it might all be so, but that he had had his back to most of it, since one rows that way. Asked what Captain Salcedo did on receiving the answers, he said: The first time he read it out to the gentlemen and they cheered. The second time he read it to himself. After that he used to be waiting at the ladder when I came, and took it out of my hand before I had made fast, and he asked me how the general had looked, and whether he had said anything about him, not for the letter, just said.

      And I told him that the general had asked whether his cold was better. That was true. He went red and walked up and down. Then he asked me what the men in the flagship were saying, and I said that they were mostly asking about the bacon. He asked if any had given me a message for him, or a sign, such as touching the left ear. I said that one had, but I think that he had a chilblain. The captain gave me a piece of quince and said that I was an honest fellow and that it was a pity that there were not more.

      Asked what the captain-general inquired of him, he said: Nothing about the guns. I thought that he would, and I had counted them to be ready. He asked where I was from, and who cut my hair, and whether they were all having a good dinner over there, and if there was plenty of wine, and whether the gentlemen were drinking it too or only the men. And what time we generally went to sleep. I thought that it was kind of him to take an interest. It was only on Tuesday that I saw what I had done.

      Asked where he was during the fighting, he said that he was under the flagship's boat, asleep, and had asked to be called.

      Here the witness wept, and asked whether it was his fault about the ones who were killed, and which side he had been on, because both had given him food. The captain-general said from the bench that he had been on the side of the skiff, and that the questions had been put by a grown man who knew what he was doing and would answer for them. The accused, being asked whether he wished to examine the witness, said only that someone should look at the boy's hands. He does not sign. He was told that he might keep the rag, as he has no other handkerchief.
    es: |
      En el cobertizo de las velas, al cuarto día de la vista, fue traído un grumete de la Garza al que llaman Tinín y que no se conoce otro nombre. Preguntado por su edad, dijo que nació el año que se cayó el puente. Preguntado si entiende qué es un juramento, dijo que es lo que echa el contramaestre. Habiéndolo apartado un poco el capellán, juró, y se le dio un barril donde subirse, y declaró lo que sigue con sus propias palabras, que el tribunal me mandó no mejorar.

      Yo no sabía que era un alzamiento. Me despertaron y me dieron un trapo para el brazo y pensé que sería por algún santo. Todos estaban muy corteses y había tocino. Por la mañana el alférez miró por la cubierta y preguntó quién era el que menos falta hacía, y todos dijeron que yo, conque me mandó meterme en el esquife y llevarle un papel al general, y que si me tiraban sería de mucho provecho para la causa. Yo dije que haría lo que pudiese.

      No está lejos, pero la marea va de través. El palo lo sujetaba con las rodillas. Al llegar cerca de la capitana había muchas ballestas asomadas, y dije no tiren, que soy el que menos falta hace, y uno se rió y le mandaron callar. Me subieron por el cuello de la camisa. El general era más chico de lo que yo creía y tenía una gota en la nariz como cualquiera. Me preguntó si había almorzado, y sí había, pero dije que no, y es la única mentira que he dicho en este negocio.

      Preguntado cuántas veces cruzó, dijo que siete o nueve, nones en todo caso, porque acabó en el lado que no era. Preguntado si leyó los papeles, dijo que no sabe, pero que conocía cómo iba la cosa por el peso, porque los del capitán Salcedo eran cada vez más largos y los del general más cortos, y el último no era más que una tira. En este punto mandó el tribunal leerle lo que otros testigos han dicho de aquellos días, por ver si contradecía algo.

      {register}

      Dijo que todo podía ser, pero que lo más le había cogido de espaldas, porque así es como se rema. Preguntado qué hacía el capitán Salcedo al recibir las respuestas, dijo: La primera vez se la leyó a los hidalgos y dieron vivas. La segunda la leyó para sí. Después ya me esperaba en la escala y me la quitaba de la mano antes de amarrar, y me preguntaba qué cara tenía el general, y si había dicho algo de él, no para la carta, sino dicho nada más.

      Y yo le conté que el general había preguntado si estaba mejor del resfriado. Era verdad. Se puso colorado y anduvo de un lado a otro. Luego me preguntó qué decía la gente de la capitana, y dije que más que nada preguntaban por el tocino. Preguntó si alguno me había dado recado para él, o hecho una seña, como tocarse la oreja izquierda. Dije que uno sí, pero creo que tenía un sabañón. El capitán me dio un pedazo de membrillo y dijo que yo era hombre de bien y que lástima que no hubiera más.

      Preguntado qué quiso saber de él el capitán general, dijo: De los cañones, nada. Yo pensaba que sí, y los llevaba contados. Me preguntó de dónde era, y quién me cortaba el pelo, y si allí estaban comiendo todos bien, y si había vino de sobra, y si lo bebían también los hidalgos o solo la gente. Y a qué hora solíamos dormirnos. Me pareció muy bueno de su parte interesarse tanto. Hasta el martes no caí en lo que había hecho.

      Preguntado dónde estuvo durante la pelea, dijo que durmiendo bajo el batel de la capitana, y que había pedido que lo llamasen.

      Aquí el testigo lloró, y preguntó si tenía él la culpa de los muertos, y de qué lado había estado, porque en los dos le dieron de comer. Dijo el capitán general desde el estrado que había estado del lado del esquife, y que las preguntas las hizo un hombre hecho que sabía lo que hacía y respondería de ellas. El acusado, preguntado si quería repreguntar, dijo solamente que alguien le mirase las manos al muchacho. No firma. Se le dijo que podía quedarse con el trapo, pues no tiene otro pañuelo.
- role: routine
  kind: {en: inventory, es: inventario}
  date: 1532-04-30
  register: arms
  title: {en: "The armourer's inventory of weapons called in", es: "Inventario del armero de las armas recogidas"}
  summary:
    en: All arms in the harbour are put under lock after the rising, and the armourer remarks on their state.
    es: Todas las armas del puerto se ponen bajo llave tras el alzamiento, y el armero comenta su estado.
  text:
    en: |
      By order of the captain-general, every weapon in this harbour, whether the King's or private, and whether its owner was loyal or otherwise, is to be brought to me, Maese Ochoa de Eibar, armourer, and kept under two keys until it is wanted against somebody who is not one of us. Each man may retain a knife with a blade no longer than his hand. It was not said whose hand, and there has been some borrowing of a certain caulker for the measurement, but I have put a stop to that by cutting a notch in my bench.

      I have been asking since we left San Telmo for the arms to be brought to me once a month for greasing, and could never get so much as a dagger. It has taken a rebellion. Now that I see them I am astonished that anybody was hurt. The swords have been used for opening shellfish, toasting bread and stirring pitch. I drew one which came out as a hilt and a little brown powder, and its owner had stood guard with it over the flagship's cabin for two nights, and is to be rewarded.

      Those of the rebels are on the whole in better order, and I am sorry to say that this is my doing. They came to me in Holy Week by ones and twos, asking for an edge to be put on this or a new cord on that, and said that it was for the sea wolves. I was so pleased that anyone should take an interest that I sat up late over it. I have explained this to the court, which accepted it, but I should have known that nobody needs a gorget against a seal.

      I have entered each piece under the name of whoever brought it, asking no questions as to whose it was on the night. I include things that were not made as weapons but have plainly been thought of in that light. It has been an education to me. I served my time under a master who made harness for dukes, and I did not know how much can be done with a stocking.

      {register}

      The gentlemen have been difficult. They say that a sword is not a weapon but a part of their dress, and that they cannot hear Mass without it. One told me that his had not left his family's side since the taking of some town, and I said that I could see that it had not left the scabbard either. It has been settled that they may go on wearing the scabbards, with a wooden hilt stuck in the top. I have turned a dozen of these and blacked them, and they are thought to look very well, and are lighter.

      I was asked to examine the swivel gun that failed on the poop of the Garza, and to give an opinion. The vent was filled with beeswax, pressed in warm with a thumb and then dusted with priming so that it should not show. It was neatly done, by someone who was not in a hurry and who knew which piece they would use. The print of the thumb was quite clear. I was going to try it against the hands of all who claim the credit, but it was a small thumb, smaller than any of theirs, and I set it down too near the forge.

      Everything has now been scoured with sand, dressed with seal oil and hung in the after hold of the Esperanza, with a tag. The oil stinks but it is the best that I ever used. The crossbows are unstrung and the cords are kept separately in my own bed, for the dryness. One key is with the constable and the other with the captain-general, and as the lock is a poor one which I can open with a spoon, I have not mentioned this to anyone and rely on the reader to do the same.

      The cook has applied for an exception in favour of his large knife, and the barber for his razors, and both are granted. The chaplain brought me of his own accord a penknife and an iron for making wafers. I told him that I did not think we had anything to fear from them, and he seemed a little disappointed.

      Hunting parties may draw what they need against a signature and must bring back every bolt or say where it went. For the rest, I observe that since the arms came in there have been just as many quarrels, but that they last longer and are more interesting, as the parties have to think of things to say. I have had leisure to begin on some fish hooks, of which we are in real want, and I ask whether I may use for the purpose the shirts of mail, which would make about nine thousand each.
    es: |
      Por orden del capitán general, toda arma que haya en este puerto, sea del Rey o de particular, y haya sido su dueño leal o no, se me ha de traer a mí, Maese Ochoa de Eibar, armero, y guardarse bajo dos llaves hasta que haga falta contra alguien que no sea de los nuestros. Cada cual puede conservar un cuchillo de hoja no más larga que la mano. No se dijo la mano de quién, y ha habido quien pedía prestado a cierto calafate para la medida, pero lo he atajado haciendo una muesca en mi banco.

      Desde San Telmo vengo pidiendo que me traigan las armas una vez al mes para untarlas, y nunca conseguí ni una daga. Ha sido menester una rebelión. Ahora que las veo me espanta que alguien saliese herido. Las espadas han servido para abrir marisco, tostar pan y menear la brea. Desenvainé una que salió en forma de puño y un poco de polvo pardo, y su dueño había guardado con ella dos noches la cámara de la capitana, y lo van a premiar.

      Las de los rebeldes están en general mejor, y siento decir que es obra mía. Vinieron en Semana Santa, de uno en uno y de dos en dos, a que les sacase filo a esto o les pusiese cuerda nueva a aquello, y decían que era para los lobos marinos. Me dio tanto gusto que alguien se interesara, que velé hasta tarde. Se lo he explicado al tribunal, que lo admitió, pero debí caer en que nadie necesita gola contra una foca.

      He asentado cada pieza a nombre de quien la trajo, sin preguntar de quién era aquella noche. Incluyo cosas que no se hicieron para armas, pero que a las claras han sido miradas con esos ojos. Para mí ha sido una enseñanza. Aprendí el oficio con un maestro que hacía arneses para duques, y no sabía cuánto se puede hacer con una media.

      {register}

      Los hidalgos han dado que hacer. Dicen que la espada no es arma, sino parte del vestido, y que sin ella no pueden oír misa. Uno me dijo que la suya no se había apartado del costado de su familia desde la toma de no sé qué villa, y yo le dije que ya veía que tampoco de la vaina. Se ha concertado que sigan llevando las vainas, con un puño de madera metido en la boca. He torneado una docena y los he dado de negro, y parecen muy bien, y pesan menos.

      Me pidieron que reconociese el verso que falló en la toldilla de la Garza y diese mi parecer. El oído estaba lleno de cera de abejas, apretada en caliente con un pulgar y espolvoreada luego de cebo para que no se notase. Era labor pulida, de alguien sin prisa y que sabía de qué pieza se habían de servir. La huella del pulgar estaba muy clara. Iba a cotejarla con las manos de todos los que se atribuyen el mérito, pero era un pulgar pequeño, menor que el de cualquiera de ellos, y la dejé demasiado cerca de la fragua.

      Todo queda fregado con arena, untado de aceite de lobo y colgado en la bodega de popa de la Esperanza, con su rótulo. El aceite apesta, pero es el mejor que he usado. Las ballestas están desarmadas y las cuerdas las guardo aparte en mi propia cama, por lo seco. Una llave la tiene el alguacil y la otra el capitán general, y como la cerradura es mala y la abro yo con una cuchara, no se lo he dicho a nadie y confío en que el lector haga lo mismo.

      El cocinero ha pedido excepción para su cuchillo grande y el barbero para sus navajas, y a los dos se les concede. El capellán me trajo por su voluntad un cortaplumas y un hierro de hacer hostias. Le dije que no creía que hubiese nada que temer de ellos, y pareció quedar algo desilusionado.

      Los que salgan de caza podrán sacar lo necesario bajo firma, y han de devolver cada virote o decir adónde fue. Por lo demás, observo que desde que se recogieron las armas hay las mismas pendencias, pero duran más y son más entretenidas, porque las partes tienen que pensar qué decirse. Me ha quedado lugar para empezar unos anzuelos, de que tenemos verdadera falta, y pregunto si puedo gastar en ello las cotas de malla, que darían unos nueve mil cada una.
- role: routine
  kind: {en: guard book, es: libro de guardia}
  date: 1532-05-19
  days: 39
  register: guard
  title: {en: "The gaoler's orders for the sentries over the hold", es: "Órdenes del carcelero para los centinelas de la bodega"}
  summary:
    en: A cooper set over the prisoners explains how they are to be counted, fed and watched.
    es: Un tonelero puesto al cargo de los presos explica cómo se les ha de contar, alimentar y vigilar.
  text:
    en: |
      I am Sancho Berrio, cooper of the Trinidad Menor, and I was made gaoler because the prisoners were put where my casks had been and it was thought that I knew the place. I did not ask for it. I have never kept anything before that could talk. Since the sentries are drawn from all the vessels and no two nights have the same, and since each comes with his own notion of a dungeon out of some romance, I have had these orders written and hung by the hatch, and they are to be read to every man before he takes the lantern.

      First, count them. Count them when you come on and when you go off, and count heads and not feet, for they lie very close and it leads to error. If you make it one too few, look behind the pump casing, where a small one gets for the warmth. If you make it one too many, as happened on Holy Cross day, it is somebody from the forecastle who has come down because it is less draughty here, and he is to be turned out, for this is a punishment and not everybody can have it.

      Second, the chain. It goes through each man's ring and is locked to the stanchion at both ends. Run your hand along it once in the watch. Do not rattle it for your amusement. When one of them must go to the tub, the four on either side must go part of the way with him, and they have worked out a method and do not need your advice. If the vessel should take fire or begin to sink, the key is on the nail over my bed, and you are to unlock them first and ask leave afterwards. I have not had this order from anyone; it is my own.

      Third, report to me in the morning whatever happened, in few words, and the clerk will put it in the book. I do not want to hear that all was well. Something always happens, and it is by the small things that I know how they are, as one knows a cask by tapping. Here is the book from the beginning, so that you may see the kind of thing.

      {register}

      Fourth, talk. You are forbidden to converse with them, and I know that you will, because it is four hours and they are your old messmates. So I say only that you are not to discuss the captain-general, the ration or who was right. You may tell them the weather and what was caught. Do not tell them that they are to be marooned, or hanged at Whitsun, or any other news that you have made up on the ladder in order to seem well informed. The last who did so was made to come back and stay with the man until he stopped shaking.

      Fifth, presents. Nothing is to be passed down. If you should happen to be eating something near the grating and part of it should fall, that is an accident, but I expect accidents to be fairly shared and not to fall always on your own cousin. Take nothing from them, for they will offer you buttons and rings and their wages for years to come, and it is a shame to a free man to get rich in such a way. They have no tools. If you hear filing, wake me, but smell first whether it is not the cook.

      Sixth, the former ensign. He will speak to you as though you were his servant, and you will find that you have fetched him the water before you have thought. He cannot help it, and it is nearly all that he has left. The others were very bitter against him at first and used to pull the chain in the night so that he got no sleep; but he has carried the heavy end of every log for a month without a word, and has no skin on his shoulder, and I notice that they have moved him away from the drip.

      Seventh, the lantern is to hang on the hook and not to be stood on the grating, and the candle ends are mine. If you are cold you may put your feet in the sack provided. If you fall asleep the prisoners have agreed to wake you when they hear the constable coming.

      Last, remember that it was a near thing who should be above the grating and who below. I was asked myself, at the watering place, and said that I would think it over, and I am a slow thinker, and by the time that I had done it was Tuesday. I believe that there are many in the fleet whose loyalty is of that make. So hold the lantern where it does not shine in their eyes, and do not stamp about overhead, and when you go off say good night.
    es: |
      Soy Sancho Berrio, tonelero de la Trinidad Menor, y me hicieron carcelero porque metieron a los presos donde habían estado mis pipas y se pensó que yo conocía el sitio. No lo pedí. Nunca había guardado cosa que hablase. Como los centinelas salen de todas las naos y no hay dos noches con los mismos, y como cada uno trae su idea de mazmorra sacada de algún romance, he hecho escribir estas órdenes y colgarlas junto a la escotilla, y se le han de leer a cada hombre antes de darle la linterna.

      Primero, contadlos. Contadlos al entrar y al salir, y contad cabezas y no pies, que duermen muy juntos y se presta a error. Si os sale uno de menos, mirad detrás de la caja de la bomba, donde se mete uno pequeño por el calor. Si os sale uno de más, como pasó el día de la Cruz, es alguno del castillo que ha bajado porque aquí hay menos corriente, y se le ha de echar, que esto es un castigo y no puede ser para todos.

      Segundo, la cadena. Pasa por la argolla de cada uno y va cerrada al puntal por las dos puntas. Corredle la mano una vez por guardia. No la hagáis sonar por divertiros. Cuando uno tiene que ir al bacín, los cuatro de cada lado han de acompañarlo un trecho, y ya tienen su método y no necesitan consejos. Si la nao se prendiese fuego o empezara a hundirse, la llave está en el clavo de encima de mi cama, y primero los soltáis y después pedís licencia. Esta orden no me la ha dado nadie; es mía.

      Tercero, dadme parte por la mañana de lo que haya pasado, en pocas palabras, y el amanuense lo pondrá en el libro. No quiero oír que no hubo novedad. Siempre pasa algo, y por las cosas menudas conozco yo cómo están, igual que se conoce una pipa dándole con los nudillos. Aquí va el libro desde el principio, para que veáis de qué género son.

      {register}

      Cuarto, la plática. Tenéis prohibido conversar con ellos, y sé que lo haréis, porque son cuatro horas y son vuestros antiguos camaradas. Así que solo digo que no tratéis del capitán general, de la ración ni de quién tenía razón. Podéis contarles el tiempo y lo que se ha pescado. No les digáis que los van a abandonar en una isla, ni a ahorcar por Pentecostés, ni otra nueva que hayáis inventado en la escala por parecer enterados. Al último que lo hizo se le obligó a volver y a quedarse con el hombre hasta que dejó de temblar.

      Quinto, los regalos. No se baja nada. Si por ventura estáis comiendo cerca del enjaretado y se os cae una parte, es un accidente, pero espero que los accidentes se repartan con justicia y no caigan siempre sobre vuestro primo. No les toméis nada, que os ofrecerán botones y anillos y el sueldo de años venideros, y es vergüenza que un hombre libre se enriquezca así. No tienen herramientas. Si oís limar, despertadme, pero oled antes si no será el cocinero.

      Sexto, el que fue alférez. Os hablará como a criados suyos, y os hallaréis con que le habéis traído el agua antes de pensarlo. No lo puede remediar, y es casi lo único que le queda. Los otros le tenían al principio mucho rencor y tiraban de la cadena por la noche para no dejarlo dormir; pero lleva un mes cargando con la punta gruesa de cada tronco sin decir palabra, y no le queda piel en el hombro, y noto que lo han apartado de la gotera.

      Séptimo, la linterna se cuelga del gancho y no se deja en el enjaretado, y los cabos de vela son míos. Si tenéis frío, meted los pies en el costal que hay para eso. Si os dormís, los presos han quedado en despertaros cuando oigan venir al alguacil.

      Por último, acordaos de que anduvo en poco quién había de estar encima del enjaretado y quién debajo. A mí mismo me tantearon en la aguada, y dije que lo pensaría, y soy de pensar despacio, y cuando acabé ya era martes. Creo que hay muchos en la armada cuya lealtad es de esa hechura. Conque tened la linterna donde no les dé en los ojos, no pateéis por encima, y al salir dad las buenas noches.
- role: routine
  kind: {en: petition, es: memorial}
  date: 1532-04-24
  register: losses
  title: {en: "Petition of the master who was shut in the cable tier", es: "Memorial del maestre que fue encerrado en el pañol de los cables"}
  summary:
    en: The master of the Garza asks redress for himself and for others who suffered by the rising.
    es: El maestre de la Garza pide reparación para sí y para otros que padecieron con el alzamiento.
  text:
    en: |
      Very magnificent sir: The master of the Garza says that he has waited until the trial was over, and the sentence carried out, and a decent interval gone by, and that it now appears that nobody is going to mention him at all. Captain Ocaña has been embraced before the whole fleet. The men who went in the boats have had an extra measure of wine. Even the rebels have been the subject of a sermon. The petitioner, who was the first person in this harbour to suffer for the King, has been asked when he expects to have the hatch repaired.

      He reminds your worship that he was woken out of his first sleep, with a lantern in his face, and asked a political question. That he answered it correctly. That he was thereupon taken by the elbows, in his shirt, down two ladders, and put in the cable tier of his own vessel, on a wet cable which he had himself given orders to have dried; and that the door was fastened with a bolt that he had bought out of his own pocket, to keep the boys from playing there. He remained in that place from Sunday night until Tuesday, with six others, of whom one sang.

      During this time he was obliged to listen to the vessel being managed overhead by gentlemen. He heard them try to shorten in the cable with the capstan pawls up. He heard them drag a gun across his deck without mats. At one moment on the Monday he distinctly heard somebody chopping something, and he has not yet been able to find out what. He beat on the beams and shouted directions, for though they were traitors she is still the Garza, but the only reply was that a piece of bacon was pushed under the door.

      When the vessel was retaken he was not let out for a further two hours, because it was not remembered where he was. He does not complain of this. He speaks also for a number of poor men, of his own vessel and others, who were too backward to go to the steward or did not get a fair hearing from him, and who have come to the petitioner as to one known to have a grievance. Their losses are these, as they state them.

      {register}

      For himself he claims a nightcap; a pair of slippers, which the ensign was wearing when taken; the contents of a private jar of olives; and the use of his left knee, which has not been the same. He claims also for a small whistle of silver, his father's, which was taken from his neck and blown by all and sundry for two days, so that he can no longer fancy it. He puts no figure on the injury to his authority, but he has noticed that when he now threatens to put a boy in the cable tier, the boy smiles.

      It has been whispered that a master ought to know what is going on in his own vessel, and that he must have been either a party or a fool. He wishes to meet this openly. He did observe that the gentlemen had taken to meeting in the cabin with the door shut, and fell silent when he came in. But they had always done so. He did see swords being sharpened, and a list; and the captain did ask him one day how long it would take to get home from here, and he worked it out for him, and was pleased to be consulted. He therefore says that he was not a party.

      He further begs that, since the Garza is now without a captain, your worship will not be in haste to give her another. She has done very well this fortnight. If there must be one, he asks for an elderly person of no family, who is fond of lying down. He has carried five captains in his time and does not say that they are of no use, for someone must go ashore and be given dinners; but he has never known one who did not sooner or later have an idea.

      He asks finally that the man who sang be moved to some other vessel, it does not matter which.

      Written below, in another hand: Let the steward look at the list again and pay what is fair. Let the petitioner have his slippers, and a measure of wine, and let it be cried at the mast of every vessel that he was the first to declare for the King and did so in his shirt. As to the knee, the surgeon. As to the last request, I have been a captain for twenty years and cannot grant it, but I have read it twice. Valdeolmos.
    es: |
      Muy magnífico señor: El maestre de la Garza dice que ha esperado a que acabase el proceso, y se ejecutase la sentencia, y pasase un tiempo decente, y que ya se ve que nadie piensa mentarlo. Al capitán Ocaña lo han abrazado delante de toda la armada. Los que fueron en los bateles han tenido una medida más de vino. Hasta los rebeldes han sido materia de un sermón. Al suplicante, que fue la primera persona que padeció por el Rey en este puerto, se le ha preguntado para cuándo tendrá arreglada la escotilla.

      Recuerda a vuestra merced que lo despertaron del primer sueño, con una linterna en la cara, para hacerle una pregunta de política. Que la contestó bien. Que acto seguido lo bajaron por los codos, en camisa, dos escalas, y lo metieron en el pañol de su propia nao, sobre un cable mojado que él mismo había mandado secar; y que cerraron con un cerrojo que había comprado de su bolsillo para que no jugasen allí los muchachos. En aquel lugar estuvo desde el domingo por la noche hasta el martes, con otros seis, de los cuales uno cantaba.

      En ese tiempo tuvo que oír cómo gobernaban la nao unos hidalgos por encima de su cabeza. Los oyó querer cobrar cable con los linguetes del cabrestante alzados. Los oyó arrastrar una pieza por su cubierta sin palletes. En cierto momento del lunes oyó claramente que alguien cortaba algo a hachazos, y todavía no ha podido averiguar qué. Golpeó los baos y dio instrucciones a gritos, porque aunque ellos fuesen traidores ella sigue siendo la Garza, pero por toda respuesta le pasaron un torrezno por debajo de la puerta.

      Recobrada la nao, tardaron otras dos horas en sacarlo, porque nadie se acordaba de dónde estaba. De esto no se queja. Habla también por unos cuantos pobres, de su nao y de otras, que por cortedad no acudieron al despensero o no fueron bien oídos de él, y que han venido al suplicante como a persona conocida por agraviada. Sus pérdidas son estas, según ellos las declaran.

      {register}

      Para sí reclama un gorro de dormir; unas pantuflas, que llevaba puestas el alférez cuando lo prendieron; el contenido de una orza suya de aceitunas; y el uso de la rodilla izquierda, que no ha vuelto a ser la misma. Reclama también por un pito de plata, de su padre, que le quitaron del cuello y en el que sopló dos días todo el que quiso, de modo que le ha tomado asco. No pone precio al daño de su autoridad, pero ha notado que ahora, cuando amenaza a un muchacho con el pañol de los cables, el muchacho se sonríe.

      Se ha susurrado que un maestre debe saber lo que pasa en su nao, y que por fuerza fue cómplice o tonto. Quiere responder a cara descubierta. Sí advirtió que los hidalgos habían dado en juntarse en la cámara a puerta cerrada, y que callaban al entrar él. Pero siempre lo habían hecho. Sí vio afilar espadas, y una lista; y es cierto que el capitán le preguntó un día cuánto se tardaría desde aquí a casa, y él le sacó la cuenta, muy contento de que se le consultase. Dice, por tanto, que cómplice no fue.

      Suplica además que, pues la Garza está sin capitán, no se dé prisa vuestra merced en ponerle otro. Estos quince días le ha ido muy bien. Si ha de haberlo, pide una persona de edad, sin linaje y aficionada a estar echada. Ha llevado cinco capitanes en su vida y no dice que no sirvan de nada, pues alguien ha de bajar a tierra a que lo conviden; pero no ha conocido ninguno que tarde o temprano no tuviese una idea.

      Pide por último que al que cantaba se le pase a otra nao, no importa a cuál.

      Escrito debajo, de otra mano: Vuelva el despensero a mirar la lista y pague lo justo. Dense al suplicante sus pantuflas y una medida de vino, y pregónese al pie del palo de cada nao que fue el primero en declararse por el Rey y que lo hizo en camisa. En cuanto a la rodilla, al cirujano. En cuanto a lo último, llevo veinte años de capitán y no puedo concederlo, pero lo he leído dos veces. Valdeolmos.
- role: routine
  kind: {en: report, es: informe}
  date: 1532-06-28
  days: 40
  register: guard
  title: {en: "The surgeon's visits to the men in irons", es: "Visitas del cirujano a los hombres con grillos"}
  summary:
    en: Maese Yáñez on what fetters do to the legs in frost, and the remedies that he asks for.
    es: Maese Yáñez explica lo que hacen los grillos en las piernas con la helada, y los remedios que pide.
  text:
    en: |
      Maese Yáñez to the captain-general. You asked me in passing on Sunday how the prisoners did, and walked on before I could tell you, and so I am putting it where you will have to read it. I have no opinion on their sentence. I was sewing up the results of their enterprise until noon on that Tuesday and I did not feel tenderly towards them. But you said that you spared them because you would need their legs, and it is my business to inform you that you are not going to get all the legs back.

      Iron in this climate is not what it is at home. It takes the cold of the air and holds it against the bone, and when they come in from the bog in the evening the ring has to be thawed from the stocking with a wet cloth. The skin beneath goes first white, then a kind of slate colour, and then comes away. It does not hurt them at the stage when I could do something, and so they do not tell me. I have taken off four toes since Corpus Christi, from three men, with the carpenter's smaller chisel.

      I go down every second evening with a pot of tallow and a boy to hold the light. They pass themselves along to me by the chain, like beads. I have had each ring wrapped in a strip of sealskin with the fur inward, and have them changed from one leg to the other on Saturdays, for which the smith expects to be thanked. Since I cannot be there at night, when most is to be learnt about any patient, I have the sentries' book brought to me, and I copy it here as I would a record of the pulse.

      {register}

      You will notice the coughing, which I do not like, and the quarrels, which I do. In other respects I am bound to report something that embarrasses me as a physician. Apart from their ankles they are in better health than the loyal men. They have hardly any swelling of the gums. They are out all day at hard labour while the rest lie in the huts, and being hungry and under no one's eye in the woods they eat berries, and a sort of wild celery, and the bark of a tree that tastes of pepper, all of which I had forbidden as unwholesome.

      I have considered whether guilt may be in some way heating to the blood, but I find no authority for it. Or it may be the exercise. I have tried to persuade some of the honest men to go and do likewise, and they answer that they did not stand by the King in order to eat weeds with traitors. I merely record the fact, and that I have begun chewing the celery myself, in private, and that it is very nasty.

      There is one whose trouble is not in the legs. He is a crossbowman, a steady married man, who was on the ladder of the Garza and believes that it was he who killed Captain Ocaña's servant, although in that darkness nobody can know. He does his work and eats what is put in his hand. But he has not lain down since April; he sleeps sitting, with his eyes not quite shut. I have nothing in my chest for it. I mentioned it to Captain Ocaña, who said a short word and went away, and who I hear has twice since been seen at the grating, not saying anything.

      I have also to tell you of the two wounded whom I still have from that night, one of each party. They have been side by side in my hut for eleven weeks, there being only one warm corner. The rebel has the use of his hands and the loyal man of his feet, and between them they make up one tolerable servant, and fetch and cut up each other's food. By the sentence the first should go to the chain as soon as he is cured. I do not expect him to be cured until the other is.

      My tallow is nearly out, as the patients eat it off their ankles when my back is turned. I have begun mixing it with soot, which has made no difference.

      What I ask is this: that the irons be taken off at night, or by day, whichever you think the less dangerous, there being nowhere to run to in either case; that they be allowed a fire to dry their feet; and that when the frost is so hard that a wet finger sticks to the anchor, they be not sent out. If you cannot grant it, I ask you to come down with me one evening and hold the light. I do not say it insolently. The boy's arm gets tired.
    es: |
      Maese Yáñez al capitán general. Me preguntó vuestra merced el domingo, de pasada, cómo estaban los presos, y siguió andando antes de que pudiera decírselo, y así lo pongo donde tenga que leerlo. No tengo opinión sobre su sentencia. Aquel martes estuve hasta mediodía cosiendo las resultas de su empresa y no les tenía ninguna ternura. Pero vuestra merced dijo que les dejaba la vida porque había de necesitar sus piernas, y es mi oficio avisarle de que no va a recobrar todas las piernas.

      El hierro en este clima no es lo que en nuestra tierra. Toma el frío del aire y lo aprieta contra el hueso, y cuando vuelven del tremedal por la tarde hay que despegar la argolla de la calza con un paño mojado. La piel de debajo se pone primero blanca, luego como de pizarra, y luego se cae. No les duele cuando yo aún podría hacer algo, y por eso no me avisan. Desde el Corpus he cortado cuatro dedos, a tres hombres, con el formón pequeño del carpintero.

      Bajo una tarde sí y otra no, con un puchero de sebo y un muchacho que alumbra. Se me van pasando por la cadena como cuentas de rosario. He hecho forrar cada argolla con una tira de piel de lobo, con el pelo hacia dentro, y que los sábados se las muden de pierna, por lo cual el herrero espera que se le den las gracias. Como no puedo estar de noche, que es cuando más se aprende de un doliente, hago que me traigan el libro de los centinelas, y lo copio aquí como copiaría el pulso.

      {register}

      Reparará en la tos, que no me gusta, y en las disputas, que sí. En lo demás debo dar cuenta de algo que me avergüenza como médico. Fuera de los tobillos, tienen mejor salud que los leales. Apenas se les hinchan las encías. Pasan el día fuera, en trabajo recio, mientras los otros yacen en las chozas, y como tienen hambre y en el monte nadie los ve, comen bayas, una especie de apio silvestre y la corteza de un árbol que sabe a pimienta, todo lo cual tenía yo vedado por malsano.

      He considerado si la culpa calentará de algún modo la sangre, pero no hallo autor que lo diga. O será el ejercicio. He querido persuadir a algunos de los buenos a que hagan otro tanto, y responden que no estuvieron por el Rey para acabar comiendo hierbas con traidores. Me limito a anotar el hecho, y que yo mismo he empezado a mascar el apio, a escondidas, y que es malísimo.

      Hay uno cuyo mal no está en las piernas. Es un ballestero, hombre casado y formal, que estaba en la escala de la Garza y cree que fue él quien mató al criado del capitán Ocaña, aunque con aquella oscuridad nadie puede saberlo. Hace su trabajo y come lo que le ponen en la mano. Pero no se ha echado desde abril; duerme sentado, con los ojos a medio cerrar. No tengo en mi arca nada para eso. Se lo dije al capitán Ocaña, que soltó una palabra corta y se fue, y a quien me dicen que después han visto dos veces junto al enjaretado, sin decir nada.

      He de hablarle también de los dos heridos que me quedan de aquella noche, uno de cada bando. Llevan once semanas lado a lado en mi choza, por no haber más que un rincón caliente. El rebelde se vale de las manos y el leal de los pies, y entre los dos componen un criado pasable, y se traen y se parten la comida. Según la sentencia, el primero ha de ir a la cadena en cuanto sane. No espero que sane antes que el otro.

      El sebo se me acaba, porque los dolientes se lo comen de los tobillos en cuanto vuelvo la espalda. He empezado a mezclarlo con hollín, y ha dado lo mismo.

      Lo que pido es esto: que se les quiten los hierros de noche, o de día, según le parezca menos peligroso, pues en ningún caso hay adónde huir; que se les permita lumbre para secarse los pies; y que no se les saque cuando hiele tanto que el dedo mojado se pegue al ancla. Si no puede concederlo, le pido que baje conmigo una tarde y tenga la luz. No lo digo por insolencia. Al muchacho se le cansa el brazo.
- role: routine
  kind: {en: salvage list, es: relación de hallazgos}
  date: 1532-05-08
  register: arms
  title: {en: "What was raked from the bottom where the Garza lay", es: "Lo que se rastreó del fondo donde estuvo la Garza"}
  summary:
    en: Nuño Ferreira drags the anchorage at low water for the things thrown overboard in the rising.
    es: Nuño Ferreira rastrea el fondeadero en la bajamar en busca de lo arrojado al agua en el alzamiento.
  text:
    en: |
      Nuño Ferreira, master of the Golondrina, being ordered to employ his people usefully until she is ready to go and look at the coast, and the armourer having found that the weapons in his charge come far short of those that were brought from home, undertook to look for the difference. It did not need an astrologer. Everyone who was aboard the Garza when Captain Ocaña came over the side has sworn that he had nothing in his hands at the time, and several witnesses speak of a noise like a shower of rain.

      The vessel having been shifted to another berth, I buoyed the place where she had lain and waited for the spring tides. There is a fathom and a half there at low water, over grey sand, and on a still morning it is so clear that one can see the crabs walking. I rowed over it slowly with my face in a bucket from which the bottom had been knocked. The shape of the Garza was drawn on the sand in ironmongery, bow, waist and stern, as neatly as a shipwright could have done it on the loft floor.

      Nobody can dive in this water and live, and so we made tongs out of two oars, and a rake out of a harrow that someone had brought out in hopes of a farm. For the small things we used a lump of tallow on a pole. The men took it in turns, as the hands go dead in the time of a Creed, and I promised a mouthful of wine for each piece, which is why the list is by finders. I have added what was picked up along the beach or has appeared outside my hut in the night.

      {register}

      It was remarked that we had a good many spectators, and that some of them seemed to know where we should look. One of the pardoned servants could not keep from calling out that we were too far to the left, and then said that he was only judging by the current. I was asked by the constable to note any piece that bore an owner's name or mark, so that it might be compared with the evidence. I have to report that the salt water has had a remarkable effect on all such marks, very like that of a file.

      Under the place of the cabin window we found an inkstand, a seal, and a small iron box, open. Of the papers there was nothing but a sort of porridge among the weed. I know the captain-general's order and I did not search for them. One scrap came up by itself on the tallow, about as big as a playing card, with part of a list on it and a few words still plain; and as I was holding it out at arm's length, so as not to read it, a gull took it. There were five men in the boat and they all saw the gull.

      We brought up also some things that have nothing to do with the matter: a kettle, a great many bones, and a shoe. And farther out, where the rake caught and we had to put a tackle on it, there was a stone as big as a loaf with a groove cut round it, and the end of a plaited line of hide still in the groove. It is somebody's anchor. We have seen no living soul in this country, nor a smoke, and had supposed that we were the first who were ever miserable here. I had it put back where it was, in case he should come for it.

      The armourer says that about two thirds of what we have found can be saved, and the rest will do for nails. He has asked me to say that if people must throw away their arms another time, they should grease them first. There is still a falconet's wedge down there, and a helmet with a fish living in it, which we could not get a grip on and which the men had not the heart to go on poking.

      The best thing that came of the work was not iron at all. The rake kept bringing up a large ribbed shellfish that lies buried in the sand, and on the second day somebody tried one. I have marked the bed with two stakes on the shore, and I think that it will be worth more to us by midwinter than all the swords.

      The tides are now taking off and I have had the buoy lifted. I ask for the wine that I promised, which comes to more than I expected, some of the finders having been, I suspect, the losers, and having thus been paid for both ends of the transaction. My vessel will be ready next week. I shall be glad to get outside, whatever the weather, for I never was in a harbour where so many people were being careful what they said.
    es: |
      Nuño Ferreira, maestre de la Golondrina, a quien se mandó ocupar a su gente en algo útil hasta que la nao esté lista para salir a reconocer la costa, y habiendo hallado el armero que las armas a su cargo son muchas menos que las que se trajeron, se ofreció a buscar la diferencia. No hacía falta astrólogo. Cuantos estaban en la Garza cuando saltó a ella el capitán Ocaña han jurado que en aquel momento no tenían nada en las manos, y varios testigos hablan de un ruido como de aguacero.

      Mudada la nao a otro surgidero, avalicé el sitio donde estuvo y aguardé las mareas vivas. Hay allí braza y media en bajamar, sobre arena parda, y en mañana de calma está tan claro que se ve andar a los cangrejos. Pasé por encima bogando despacio, con la cara metida en un balde sin fondo. La figura de la Garza estaba dibujada en la arena con ferretería, proa, combés y popa, tan limpiamente como la trazaría un maestro en el suelo de la atarazana.

      En esta agua nadie puede bucear y vivir, de modo que hicimos unas tenazas con dos remos, y un rastro con una grada que alguien trajo con esperanzas de labranza. Para lo menudo usamos una pella de sebo en una vara. La gente se turnaba, porque las manos se duermen en un credo, y prometí un trago de vino por pieza, razón por la cual la lista va por halladores. He añadido lo que se recogió por la playa o ha amanecido a la puerta de mi choza.

      {register}

      Se notó que teníamos muchos mirones, y que algunos parecían saber dónde había que buscar. Uno de los criados perdonados no pudo contenerse y gritó que íbamos muy a la izquierda, y luego dijo que solo juzgaba por la corriente. Me pidió el alguacil que apuntase toda pieza con nombre o marca de dueño, para cotejarla con la probanza. He de informar de que el agua salada ha hecho en todas esas marcas un efecto notable, muy parecido al de una lima.

      Bajo el sitio de la ventana de la cámara hallamos un tintero, un sello y una arquilla de hierro, abierta. De los papeles no quedaba más que unas gachas entre las algas. Conozco la orden del capitán general y no los busqué. Un pedazo subió solo, pegado al sebo, del tamaño de un naipe, con parte de una lista y algunas palabras todavía claras; y teniéndolo yo con el brazo estirado, por no leerlo, se lo llevó una gaviota. Había cinco hombres en el batel y todos vieron la gaviota.

      Sacamos también cosas que nada tienen que ver con el caso: un caldero, muchísimos huesos y un zapato. Y más afuera, donde se enganchó el rastro y hubo que darle un aparejo, había una piedra como una hogaza, con una ranura labrada alrededor y en la ranura todavía el cabo de una trenza de cuero. Es el ancla de alguien. No hemos visto en esta tierra alma viviente ni humo, y creíamos ser los primeros que lo pasaban mal aquí. La hice volver a su sitio, por si viene por ella.

      Dice el armero que de lo hallado se salvarán dos tercios, y lo demás valdrá para clavos. Me ruega que diga que, si otra vez ha de tirar la gente las armas, las unte primero. Quedan todavía abajo la cuña de un falconete y un capacete con un pez que vive dentro, al que no hubo por dónde agarrar y que la gente no tuvo corazón para seguir hurgando.

      Lo mejor que dio la faena no fue hierro. El rastro sacaba a cada paso un marisco grande y acanalado que vive enterrado en la arena, y al segundo día alguien probó uno. He marcado el banco con dos estacas en la orilla, y creo que a mitad del invierno nos valdrá más que todas las espadas.

      Las mareas van ya a menos y he mandado levantar la boya. Pido el vino que prometí, que monta más de lo que pensaba, porque sospecho que algunos de los que hallaron son los mismos que perdieron, y así han cobrado por las dos puntas del negocio. Mi nao estará lista la semana que viene. Me alegraré de salir afuera, haga el tiempo que haga, porque nunca estuve en puerto donde tanta gente mirase tanto lo que decía.
