{ Times Free Pascal's ptcgraph on the shapes of drawing.rs. Prints a name and microseconds on each line. }
program Bench;
{$mode objfpc}
uses cthreads, SysUtils, ptcgraph;

const
  Names: array[0..7] of string = ('line', 'circle', 'bar', 'hatched bar', 'polygon', 'flood fill', 'put_image', 'text');
  Star: array[0..4] of PointType = ((x: 20; y: 20), (x: 140; y: 40), (x: 80; y: 80), (x: 130; y: 170), (x: 30; y: 140));

var
  Driver, Mode: SmallInt;
  Image: Pointer;
  Shape, Round, Count, I: LongInt;
  Start: QWord;
  Best, Each: Double;

procedure Draw(Shape, I: LongInt);
begin
  case Shape of
    0: Line(0, I mod 200, 319, 199 - I mod 200);
    1: Circle(100 + I mod 100, 100, 50);
    2, 3: Bar(I mod 200, 50, I mod 200 + 99, 149);
    4: FillPoly(5, Star);
    5: begin SetFillStyle(SolidFill, 1 + I mod 2); FloodFill(160, 100, White); end;
    6: PutImage(I mod 200, 50, Image^, XorPut);
    7: OutTextXY(I mod 100, 50, 'The quick brown fox.');
  end;
end;

begin
  Driver := D8bit;
  Mode := m320x200;
  InitGraph(Driver, Mode, '');
  GetMem(Image, ImageSize(0, 0, 31, 31));
  GetImage(0, 0, 31, 31, Image^);
  for Shape := 0 to 7 do
  begin
    ClearDevice;
    SetColor(White);
    if Shape = 3 then SetFillStyle(HatchFill, Green) else SetFillStyle(SolidFill, Green);
    if Shape = 5 then Circle(160, 100, 50);
    Best := 1e9;
    for Round := 1 to 5 do
    begin
      Start := GetTickCount64;
      Count := 0;
      repeat
        for I := 0 to 199 do Draw(Shape, I);
        Inc(Count, 200);
      until GetTickCount64 - Start >= 200;
      Each := (GetTickCount64 - Start) * 1000 / Count;
      if Each < Best then Best := Each;
    end;
    WriteLn(Names[Shape], '=', Best:0:3);
  end;
  CloseGraph;
end.
