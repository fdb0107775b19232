// Sends PICTURE, or else a drawn seven, to an inkdigits server. It needs protoc on the PATH.
//
//	go generate main.go && go run . HOST:PORT [PICTURE]
package main

//go:generate go build -o bin/ tool
//go:generate protoc -I ../../protos --plugin=bin/protoc-gen-go --plugin=bin/protoc-gen-go-grpc --go_out=. --go-grpc_out=. inkdigits/v1/recognizer.proto

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	pb "example/readdigit/inkdigits/v1"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("give HOST:PORT, and a picture if you like")
	}
	seven := &pb.Drawing{Strokes: []*pb.Stroke{{Coordinates: []float64{0, 0, 60, 0, 20, 100}}}}
	ink := &pb.Ink{Form: &pb.Ink_Drawing{Drawing: seven}}
	if len(os.Args) > 2 {
		ink.Form = &pb.Ink_Picture{Picture: must(os.ReadFile(os.Args[2]))}
	}

	plaintext := grpc.WithTransportCredentials(insecure.NewCredentials())
	connection := must(grpc.NewClient(os.Args[1], plaintext))
	defer connection.Close()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	reply := must(pb.NewRecognizerServiceClient(connection).Read(ctx, &pb.ReadRequest{Ink: ink}))
	reading := reply.Result.Readings[0]
	fmt.Println(reading.Text, reading.Status)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
