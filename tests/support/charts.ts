// Small charts in every format.
export const SIF = `[
{"timing_sec":2,"notes_attribute":1,"notes_level":1,"effect":3,"effect_value":0.5,"position":1},
{"timing_sec":1,"notes_attribute":1,"notes_level":1,"effect":4,"effect_value":2,"position":9},
{"timing_sec":1.0005,"notes_attribute":1,"notes_level":1,"effect":2,"effect_value":2,"position":5},
{"timing_sec":3,"notes_attribute":1,"notes_level":2,"effect":11,"effect_value":2,"position":3},
{"timing_sec":3.25,"notes_attribute":1,"notes_level":2,"effect":13,"effect_value":1,"position":4}
]`;

export const SIFTRAIN = `{"song_name":"ココアの歌","difficulty":3,
"song_info":[{"notes_speed":1.3,"notes":[
{"timing_sec":1,"effect":8,"effect_value":2,"position":9},
{"timing_sec":2,"effect":36,"effect_value":0.5,"position":1}]}]}`;

export const LLPRACTICE = `{"audiofile":"song","lane":[[{"lane":0,"starttime":1000,"endtime":1000,"longnote":false}],null,
[{"lane":2,"starttime":2000,"endtime":2500,"longnote":true}]]}`;

export const OSU = `osu file format v14

[General]
AudioFilename: Song.MP3
Mode: 3

[Metadata]
Title:ココアの歌: Part 1
Version:Warm

[Difficulty]
CircleSize:4
SliderMultiplier:2

[TimingPoints]
0,500,4,2,0,100,1,0
2500,-50,4,2,0,100,0,0

[HitObjects]
// A comment
448,192,2000,128,0,2500:0:0:0:0:
64,192,1000,5,0,0:0:0:0:
192,192,3000,2,0,L|1:1,2,200
`;

export const SM = `#TITLE:ココアの歌\\: Part 1;
#MUSIC:song.ogg;
#OFFSET:-1;
#BPMS:0=60,4=120;
#STOPS:1=0.5;
#NOTES:
  dance-single::Hard:5:0,0,0,0,0:
1000 // beat 0
0100
0020
M000
,
0030
0001;
`;

export const SSC = `#VERSION:0.83;
#TITLE:Two;
#OFFSET:-1;
#BPMS:0=60;
#STOPS:0=9;
#NOTEDATA:;
#STEPSTYPE:pump-single;
#DIFFICULTY:Easy;
#NOTES:
10000
01000
;
#NOTEDATA:;
#STEPSTYPE:dance-single;
#DIFFICULTY:Hard;
#BPMS:0=60;
#DELAYS:1=0.25;
#WARPS:2=2;
#FAKES:5=1;
#NOTES:
1000
L[3]000
1000
1000
,
1000
1000
1000
000F
;
`;

/** As version 1 was first written. Every later release must read it. */
export const VERSION_1 = `{
  "format": "cacao2d-chart",
  "version": 1,
  "title": "Mine",
  "artist": "",
  "difficulty": "Easy",
  "audioFile": "mine.ogg",
  "lanes": 5,
  "approachTime": 1.2,
  "notes": [
    {"time":0.5,"lane":0,"star":true},
    {"time":0.5,"lane":4,"endTime":1.75,"swing":"left","token":true}
  ]
}
`;
